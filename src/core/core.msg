[core.no-memory]
en: out of memory
ko: 메모리가 부족합니다
