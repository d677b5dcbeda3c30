[title.short]
en: blizzard
ko: 블리자드
