[quantity.members]
en: the members of the set
ko: 집합의 원소
