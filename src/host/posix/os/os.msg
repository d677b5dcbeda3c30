[os.cannot-read]
en: cannot read {0}: {1}
ko: {0} 파일을 읽을 수 없습니다: {1}

[os.cannot-list]
en: cannot read the folder {0}: {1}
ko: {0} 폴더를 읽을 수 없습니다: {1}

[os.cannot-write]
en: cannot write {0}: {1}
ko: {0}에 쓸 수 없습니다: {1}

[os.cannot-use]
en: cannot use {0}: {1}
ko: {0} 경로를 쓸 수 없습니다: {1}

[os.cannot-make-folder]
en: cannot make the folder {0}: {1}
ko: {0} 폴더를 만들 수 없습니다: {1}

[os.too-large]
en: {0} is larger than {1} KiB
ko: {0} 파일이 {1} KiB보다 큽니다

[errno.missing]
en: no such file or folder
ko: 그런 파일이나 폴더가 없습니다

[errno.denied]
en: permission denied
ko: 권한이 없습니다

[errno.disk-full]
en: the disk is full; free some space and try again
ko: 디스크가 가득 찼습니다. 공간을 비우고 다시 실행하세요

[errno.read-only]
en: the file system is read-only
ko: 읽기 전용 파일 시스템입니다

[errno.folder]
en: it is a folder
ko: 파일이 아니라 폴더입니다

[errno.not-folder]
en: a file stands where a folder is needed
ko: 폴더가 있어야 할 자리에 파일이 있습니다

[errno.exists]
en: it already exists
ko: 이미 있습니다

[errno.too-many-files]
en: too many files are open; raise the limit with ulimit -n
ko: 열린 파일이 너무 많습니다. ulimit -n 명령으로 한도를 올리세요

[errno.long-name]
en: the path is too long
ko: 경로가 너무 깁니다
