[title.short]
en: dragon
ko: 드래곤
