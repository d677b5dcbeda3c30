[title.short]
en: rolling dice, dice roll, roll dice
ko: 주사위 굴림
