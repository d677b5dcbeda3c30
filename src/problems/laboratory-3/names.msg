[title.short]
en: lab 3
ko: 연구소3
