[quantity.sheet]
en: the numbers on the sheet
ko: 종이에 적힌 수

[quantity.best]
en: the largest sum
ko: 합의 최댓값
