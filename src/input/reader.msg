[reader.integer]
en: expected {0} (an integer from {1} to {2}), but found {3}
ko: {0} 자리에는 {1} 이상 {2} 이하의 정수가 와야 하는데, {3:이} 나왔습니다

[reader.one-of]
en: expected {0} (one of {1}), but found {2}
ko: {0} 자리에는 {1} 중 하나가 와야 하는데, {2:이} 나왔습니다

[reader.digits]
en: expected {0} ({1} digits, each from 0 to {2}), but found {3}
ko: {0} 자리에는 0 이상 {2} 이하의 숫자 {1}개가 와야 하는데, {3:이} 나왔습니다

[reader.characters]
en: expected {0} ({1} characters, each one of {2}), but found {3}
ko: {0} 자리에는 {2} 중에서 고른 문자 {1}개가 와야 하는데, {3:이} 나왔습니다

[reader.step]
en: expected {0} (one of {1}, {2}, ..., {3}), but found {4}
ko: {0} 자리에는 {1}, {2}, ..., {3} 중 하나가 와야 하는데, {4:이} 나왔습니다

[reader.repeated]
en: expected {0} that has not been given yet, but found {1} again
ko: {0} 자리에는 아직 나오지 않은 값이 와야 하는데, {1:이} 또 나왔습니다

[reader.surplus-number]
en: expected the end of the input, but found {0}: either a pasted answer (remove it, or put =>
    before it), or a count above is wrong
ko: 입력이 끝나야 하는데, {0:이} 나왔습니다. 답까지 붙여 넣었거나(지우거나 앞에 => 기호를 붙이세요),
    위에 적은 개수가 틀렸습니다

[reader.surplus]
en: expected the end of the input, but found {0}: remove it, or check the counts above
ko: 입력이 끝나야 하는데, {0:이} 나왔습니다. 지우거나, 위에 적은 개수를 확인하세요

[reader.too-long]
en: expected an input of at most {0} MiB, but found more
ko: 입력은 {0} MiB 이하여야 하는데, 그보다 깁니다

[reader.long-token]
en: expected a value of at most {0} bytes, but found {1}, which is longer
ko: 값 하나는 {0}바이트 이하여야 하는데, 그보다 긴 {1:이} 나왔습니다

[reader.long-label]
en: expected a label line of at most {0} bytes, but found a longer one
ko: 제목 줄은 {0}바이트 이하여야 하는데, 그보다 깁니다

[reader.skipped-label]
en: skipped the label before the data, from line {0}
ko: 데이터 앞의 제목을 건너뛰었습니다({0}번 줄부터)

[reader.skipped-answer]
en: ignored the answer or fence after the data, from line {0}
ko: 데이터 뒤의 답이나 코드 블록 표시를 무시했습니다({0}번 줄부터)

[reader.layout]
en: expected {0} in the exact layout, but found {1}
ko: 정확한 형식에서는 {0:이} 와야 하는데, {1:이} 나왔습니다

[layout.space]
en: one space
ko: 공백 한 칸

[layout.line-feed]
en: a line feed
ko: LF 줄바꿈

[layout.no-more-space]
en: a value or the end of the input
ko: 값이나 입력의 끝

[layout.first-value]
en: the first value
ko: 첫 번째 값

[layout.plain-number]
en: a number with no leading zero and no sign but -
ko: 앞에 0이나 - 이외의 부호가 붙지 않은 수

[layout.letter-case]
en: the statement's letter case
ko: 문제에 적힌 그대로의 대소문자

[found.end]
en: the end of the input
ko: 입력의 끝

[found.binary]
en: binary data
ko: 텍스트가 아닌 바이너리 데이터

[found.bom]
en: a byte order mark (BOM)
ko: BOM 문자

[found.space]
en: a space
ko: 공백

[found.tab]
en: a tab
ko: 탭

[found.line-end]
en: the end of the line
ko: 줄바꿈

[found.carriage-return]
en: a carriage return (CR)
ko: CR 문자

[found.odd-space]
en: a special space character
ko: 특수 공백 문자
