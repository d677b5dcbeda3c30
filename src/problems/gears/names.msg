[title.short]
en: gear, cogwheel
ko: 톱니
