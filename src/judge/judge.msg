[judge.cannot-list]
en: cannot read the folder {0}: {1}
ko: {0} 폴더를 읽을 수 없습니다: {1}

[progress.case]
en: Judging: case {0} of {1}
ko: 채점 중: {1}개 중 {0}번째 케이스

[progress.alone]
en: Running case {0} again, alone
ko: {0}번째 케이스만 따로 다시 실행하는 중

[progress.under]
en: Trying it under {0}
ko: {0}에서 다시 실행하는 중

[progress.hunting]
en: Hunting: input {0}. Ctrl-C stops.
ko: 반례 찾는 중: {0}번째 입력. 멈추려면 Ctrl-C

[progress.sanitizing]
en: Looking for the faulty line
ko: 문제가 되는 줄을 찾는 중
