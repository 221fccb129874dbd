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
