[explain.progress]
en: {0}: {1} {1|input|inputs} tried, the smallest failure has {2} values
ko: {0}: 입력 {1}개 시도, 가장 작은 반례는 값 {2}개

[explain.surveying]
en: Trying small inputs
ko: 작은 입력 시도 중

[explain.shrinking]
en: Shrinking
ko: 반례 줄이는 중

[explain.searching]
en: Searching smaller sizes
ko: 더 작은 반례 찾는 중

[explain.comparing]
en: Comparing mistakes
ko: 알려진 실수와 비교 중

[explain.confirming]
en: Confirming
ko: 새 입력으로 확인 중

[explain.separating]
en: Comparing situations
ko: 틀리는 상황 찾는 중

[explain.sizing]
en: Finding the size from which it fails
ko: 틀리기 시작하는 크기 찾는 중

[explain.locating]
en: Finding the first step
ko: 처음 틀리는 지점 찾는 중

[explain.too-many-axes]
en: an input with more than {0} counts and sides cannot be explained
ko: 개수나 길이를 나타내는 값이 {0}개보다 많은 입력은 분석할 수 없습니다

[explain.invalid-input]
en: the input to be explained is not valid in the exact layout
ko: 분석할 입력이 채점 데이터의 형식에 맞지 않습니다
