[title.short]
en: fishbowl
ko: 어항
