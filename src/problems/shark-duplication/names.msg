[title.short]
en: shark copy, shark clone
ko: 복제, 상어 복제, 상어와 복제, 마법사 상어 복제, 마상 복제
