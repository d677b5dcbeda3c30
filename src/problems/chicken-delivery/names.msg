[title.short]
en: chicken
ko: 치킨
