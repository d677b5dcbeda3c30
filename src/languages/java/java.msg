[note.class-name]
en: its main is in the class {0}. An exam's judge usually wants the class Main
ko: main 메서드가 {0} 클래스에 있습니다. 실제 채점기는 보통 Main 클래스를 요구합니다

[note.newer-java]
en: it needs a later Java than {0}. It compiles here, but an exam's judge with Java {0} refuses it
ko: Java {0}에 없는 문법이나 메서드를 쓰고 있습니다. 여기서는 컴파일되지만 Java {0} 채점기에서는 컴파일
    에러가 납니다
