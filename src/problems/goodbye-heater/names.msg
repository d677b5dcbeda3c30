[title.short]
en: heater
ko: 온풍기
