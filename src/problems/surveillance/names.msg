[title.short]
en: cctv
ko: cctv
