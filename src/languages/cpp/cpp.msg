[note.include-path]
en: it includes stdc++.h by a path on its author's machine. The usual one was taken here: write
    #include <bits/stdc++.h> before you submit
ko: stdc++.h를 내 컴퓨터에만 있는 경로로 불러오고 있어 기본 헤더로 바꿔 채점했습니다. 제출하기 전에
    #include <bits/stdc++.h> 형태로 고치세요
