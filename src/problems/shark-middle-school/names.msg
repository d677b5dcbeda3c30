[title.short]
en: middle school
ko: 중학교
