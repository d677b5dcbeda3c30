[title.short]
en: teenage shark, teenager shark, youth shark
ko: 청소년
