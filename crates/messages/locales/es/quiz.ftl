quiz-heading = Pregunta { $number } de { $total }
quiz-input = Entrada del programa:
quiz-robot-key = El robot @ está en el inicio S, y el norte está arriba:
quiz-right = Correcto.
quiz-wrong = No.
quiz-answer = La respuesta es { $answer }

quiz-moodle-name = { $name }, pregunta { $number }

quiz-result = Aciertos: { $right } de { $total }.
quiz-result-unfinished = Aciertos: { $right } de { $total }, y { $skipped } sin responder.
quiz-none = { $name } no tiene cuestionario
quiz-none-help = quien lo creó puede escribir uno en quiz.toml, junto a exercise.toml
quiz-prompt = Tu respuesta ({ $wanted }):
quiz-retry = Escribe { $wanted }, o quit para salir.

quiz-exported =
    Se escribió { $file }, con { GROUPED($questions) } { $questions ->
        [one] pregunta
       *[other] preguntas
    }.
    En Moodle, abre el banco de preguntas, elige Importar y luego Formato Moodle XML.

quiz-program-in = En { $language }:
quiz-program-in-other = Este programa está en { $language }. El cuestionario no tiene una versión en { $wanted }.
quiz-choose-language = Los programas están en { $language }. Para otro lenguaje, agrega --lang con uno de estos: { $names }.
quiz-language-twice = esta pregunta tiene dos versiones de su programa en { $language }
quiz-question-version = pregunta { $number }, en { $language }: { $what }
quiz-lacks-languages = los estudiantes ven su programa en otro lenguaje, porque `programs` no tiene una versión en: { $languages }
