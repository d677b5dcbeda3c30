[title.short]
en: 2048, 2048 game, game 2048
ko: 2048 게임, 2048 이지
