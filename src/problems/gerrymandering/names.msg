[title.short]
en: gerrymander 2
ko: 게리맨더링2
