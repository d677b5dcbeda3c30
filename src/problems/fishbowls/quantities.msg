[quantity.row]
en: the fish in the row of bowls
ko: 한 줄로 놓인 어항의 물고기 수

[quantity.rolled]
en: the fish in the rolled bowls
ko: 말아 쌓은 어항의 물고기 수

[quantity.folded]
en: the fish in the folded bowls
ko: 접어 쌓은 어항의 물고기 수

[quantity.tidyings]
en: the number of tidyings
ko: 정리한 횟수
