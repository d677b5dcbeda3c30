[quantity.up]
en: the up face
ko: 윗면

[quantity.down]
en: the down face
ko: 아랫면

[quantity.front]
en: the front face
ko: 앞면

[quantity.back]
en: the back face
ko: 뒷면

[quantity.left]
en: the left face
ko: 왼쪽 면

[quantity.right]
en: the right face
ko: 오른쪽 면
