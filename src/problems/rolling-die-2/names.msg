[title.short]
en: dice 2, die 2
ko: 주사위 2
