authoring-summary = casos: { $total }, ocultos: { $hidden }, puntos: { $points }{ $has_worlds ->
        [true] ; todos los mundos son conexos
       *[false] {""}
    }
authoring-not-tried = no se probó: { $cause }
authoring-unused-file = no aparece en el `files` de ningún grupo
authoring-no-statement = no hay enunciado
authoring-no-hints = no hay pistas
authoring-no-starter = no hay programa inicial
authoring-no-solution = agrega una solución, para demostrar que se puede resolver
authoring-starter-passes = ya pasa los casos, así que al estudiante no le queda nada por hacer
authoring-starter-fails = se ejecuta y falla, como debe ser ({ $verdict })
authoring-solution-passes = { $count ->
        [0] pasa, con { $score } de { $most }
       *[other] pasa, con { $score } de { $most }; pierde puntos por { $lost }
    }

authoring-generator-makes = genera { GROUPED($count) } { $count ->
        [one] caso
       *[other] casos
    }
authoring-generator-unsteady = genera casos distintos cada vez: debe usar solo la semilla que lee
authoring-driver-unproved = ninguna solución en { $language } lo pone a prueba
authoring-checker-accepts = acepta la salida { $output } en el caso { $case }
authoring-checker-fails = quien imprima { $output } se quedaría sin calificación, porque { $cause }
authoring-checker-rejects = rechaza una salida vacía y una sin sentido

authoring-question = pregunta { $number }: { $what }
authoring-question-disagrees = la respuesta es { $answer }, pero el programa da "{ $result }"
authoring-quiz-summary = { $count } { $count ->
        [one] pregunta
       *[other] preguntas
    }; respuestas comprobadas al ejecutar un programa: { $proved }

authoring-shape-gap = { $cause }; ningún grupo usa ese tamaño, así que se omite
authoring-least-attained = una misma estrategia hace el mínimo de movimientos en todos los tamaños
authoring-least-unattainable = ninguna estrategia alcanza todas las cotas, así que la referencia es la mejor conocida
authoring-least-out-of-budget = la búsqueda agotó su presupuesto, así que la referencia es la mejor conocida
authoring-least-stale = está desactualizado y no se usa; ejecuta `gridlab exercise least`
authoring-least-missing = aún no se guardó el mínimo de movimientos; ejecuta `gridlab exercise least`

authoring-checker-left-out = El verificador, { $name }, no se incluye. La copia solo acepta tus propias respuestas, y lo advierte.
authoring-checker-packed = Contiene el verificador, { $name }, que los estudiantes pueden leer. Si eso revela una solución, escribe secret_checker = true.
authoring-checker-not-on-site = El sitio solo ejecuta verificadores en Python. Los estudiantes necesitan gridlab y { $language } en su computadora.
authoring-generator-packed = En lugar del generador, contiene { GROUPED($count) } { $count ->
        [one] caso
       *[other] casos
    } de la semilla { $seed }, con las respuestas.
authoring-drivers-packed = Contiene los lanzadores, que los estudiantes pueden leer.

authoring-answers-given = da la salida esperada de { GROUPED($count) } { $count ->
        [one] caso
       *[other] casos
    }
authoring-no-answer = no da la salida esperada de { $case }: { $failure }
authoring-answers-have-label = todas las salidas empiezan con `{ $words }`, así que los estudiantes también deben imprimirlo; si es una pregunta o un rótulo, haz que la solución imprima solo la respuesta
authoring-leftover-task = todavía tiene la frase de la plantilla sobre la tarea; escribe la tuya en su lugar
authoring-picture-missing = la imagen `{ $address }` no está entre los archivos del ejercicio
authoring-picture-elsewhere = la imagen `{ $address }` está en otro sitio, así que los estudiantes no la verán; agrégala a los archivos del ejercicio
authoring-constant-passes = un programa que siempre responda `{ $answer }` pasaría; agrega un caso con otra respuesta
authoring-constant-passes-copy = un programa que siempre responda `{ $answer }` sería aceptado en la copia para estudiantes, y solo fallaría cuando califiques; haz visible un caso con otra respuesta
authoring-constant-in-shape = un programa que siempre muestre `{ $answer }` acertaría en todos los tamaños que cuentan para el costo
authoring-table-passes = los estudiantes pueden ver todos los casos, así que una tabla de { GROUPED($count) } { $count ->
        [one] respuesta
       *[other] respuestas
    } pasaría; agrega casos ocultos
authoring-table-and-constant-pass = pasaría una tabla con { $count ->
        [one] la única respuesta visible
       *[other] las { GROUPED($count) } respuestas visibles
    }, y `{ $answer }` para cualquier otra entrada; agrega un caso oculto con otra respuesta
authoring-obvious-cost = con { $label }, visitar todos los cuartos y regresar requiere { GROUPED($obvious) } movimientos, mientras que { $is_proved ->
        [true] el mínimo posible es { GROUPED($best) }
       *[false] la mejor estrategia conocida hace { GROUPED($best) }
    }; con eso se gana el { $percent }% de los puntos de eficiencia{ $rewards_thought ->
        [true] {""}
       *[false] , lo que deja poco por descubrir a los estudiantes
    }

authoring-variants = cambios pequeños probados: { $tried }; detectados por los casos: { $caught }; incorrectos y no detectados: { $missed }{ $alike ->
        [0] {""}
       *[other] ; sin diferencia en ninguna entrada probada: { $alike }
    }
authoring-uncaught = con `{ $after }` en lugar de `{ $before }` en la línea { $line }, es incorrecta y aun así pasa; { $remedy }
authoring-catching-size = agrega el tamaño { $label } al `sizes` de un grupo
authoring-catching-input = { $is_usual ->
        [true] agrega un caso con esta entrada:
       *[false] si tu enunciado permite esta entrada, que no se parece a las tuyas, agrégala como caso:
    }
    {"        "}{ $input }

authoring-inputs-no-solution = solo se crean entradas nuevas para un ejercicio de leer e imprimir que tenga una solución
authoring-inputs-no-solution-help = pon una solución en solutions/
authoring-inputs-unbuilt = no se puede ejecutar { $file }: { $failure }
authoring-inputs-unbuilt-help = corrige primero la solución
authoring-bad-toml = no se puede leer la línea { $line }: { $cause }
authoring-not-size = `{ $text }` no es un tamaño
authoring-not-size-help = escribe un número entero de 1 a { GROUPED($most) }
authoring-not-number = `{ $text }` no es un número
authoring-not-number-help = escribe uno como 15, o déjalo vacío
authoring-gone-help = puede que se haya quitado en otra pestaña
authoring-course-title = Mi curso
authoring-part-title = Parte { $number }
