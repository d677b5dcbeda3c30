[title.short]
en: shark baby
ko: 애기 상어, 아기
