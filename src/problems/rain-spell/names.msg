[title.short]
en: bibaragi
ko: 비바라기, 상어 비바라기, 상어와 비바라기, 마법사 상어 비바라기, 마상 비바라기
