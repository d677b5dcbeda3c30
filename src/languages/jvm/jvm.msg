[note.package]
en: an exam's judge may refuse the line "package {0}": remove it before you submit
ko: 실제 채점기는 "package {0}" 줄이 있으면 실행하지 못할 수 있습니다. 제출하기 전에 지우세요
