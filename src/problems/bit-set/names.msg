[title.short]
en: bitmask set
ko: 비트 집합, 비트마스크 집합
