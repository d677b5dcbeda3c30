[title.short]
en: proctor
ko: 감독관
