[own.file.damaged]
en: it is damaged at line {0}, or was written by another version
ko: {0}행이 손상되었거나 다른 버전이 만든 파일입니다

[own.file.other-input]
en: it was recorded on another input
ko: 다른 입력에서 기록한 파일입니다

[own.introduction]
en: Beside the rules' values stand the variables of {0}, as recorded on this input. Rows, columns
    and codes are converted to those of the statement.
ko: 이 입력으로 {0} 파일을 실행하며 기록한 변수를 규칙대로 구한 값 옆에 보여 줍니다. 행과 열, 번호는 문제의 기준에
    맞춰 바꿔 놓았습니다.

[own.one-line]
en: Both sides follow one line of play that your search tried.
ko: 내 프로그램이 탐색한 경우 중 하나를 양쪽이 똑같이 따라갑니다.

[own.title]
en: {0}
ko: {0}

[own.title.layers]
en: {0} (k:n means that item k is n)
ko: {0} (k:n은 k번 값이 n이라는 뜻)

[look.own-entry]
en: k:n means that item k of the cell is n
ko: k:n은 그 칸의 k번 값이 n이라는 뜻

[own.differs]
en: {0} {0|value differs|values differ} from the rules.
ko: 값 {0}개가 규칙과 다릅니다.

[own.agrees]
en: These variables agree with the rules.
ko: 이 변수들은 규칙과 일치합니다.

[own.not-seen]
en: No variable of yours was seen at this point.
ko: 이 장면에서는 내 프로그램의 변수를 확인하지 못했습니다.

[own.no-further]
en: Your program was not followed this far.
ko: 내 프로그램은 여기까지 따라가지 않았습니다.

[own.number]
en: {0} should be {1}, and is {2}.
ko: {0}: 올바른 값 {1}, 내 값 {2}

[own.row]
en: {0}: the row should be {1}, and is {2}.
ko: {0}의 행: 올바른 값 {1}, 내 값 {2}

[own.column]
en: {0}: the column should be {1}, and is {2}.
ko: {0}의 열: 올바른 값 {1}, 내 값 {2}

[own.item]
en: {0}: item {3} should be {1}, and is {2}.
ko: {0}의 {3}번: 올바른 값 {1}, 내 값 {2}

[own.cell]
en: {0}: ({3}, {4}) should be {1}, and is {2}.
ko: {0}의 ({3}, {4}): 올바른 값 {1}, 내 값 {2}

[own.cell-item]
en: {0}: item {5} of ({3}, {4}) should be {1}, and is {2}.
ko: {0}의 ({3}, {4}) 칸 {5}번: 올바른 값 {1}, 내 값 {2}
