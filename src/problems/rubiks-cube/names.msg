[title.short]
en: cube, rubik
ko: 큐브
