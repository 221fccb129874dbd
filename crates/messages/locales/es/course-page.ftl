course-page-quiz-title = Cuestionario de “{ $exercise }”
course-page-hand-in-title = Entregar: { $part }
course-page-search = La búsqueda de las reinas

course-page-kind-page = Lección
course-page-kind-quiz = Cuestionario
course-page-kind-exercise = Programa
course-page-kind-ask = Tu respuesta

course-page-hand-in = Entregar
course-page-withdrawn = Ya no están en este curso
course-page-withdrawn-help = Tu docente cambió el curso después de que trabajaste en estos ejercicios. Aún puedes descargar tu trabajo.
course-page-unopened = No se puede abrir este curso
course-page-try-again = Intentar de nuevo
course-page-back = Volver al curso
course-page-privacy = Tu trabajo se queda en este navegador, y no se envía a ninguna parte hasta que lo entregues.
course-page-keep-offline = Guardar este curso para usarlo sin conexión

course-page-unsaved-html = <strong>Tus respuestas no se están guardando.</strong> El almacenamiento de este navegador está lleno, o no las acepta. Descarga el archivo antes de cerrar la pestaña.
course-page-which-language = El lenguaje que se entrega para { $exercise }
course-page-show-program = Mostrar el programa
course-page-choose-picture = Elegir una imagen
course-page-choose-pdf = Elegir un PDF
course-page-remove-answer = Quitar
course-page-use-other = Usar esa en su lugar
course-page-make-file = 1. Reúne todo esto en un archivo
course-page-own-name = Tu nombre
course-page-partner-name = El nombre de tu pareja de trabajo, si la tienes
course-page-names-help = Escribe cada nombre tal como aparece en la plataforma del curso. Una pareja entrega una sola vez, y ambos reciben la calificación.
course-page-download = Descargar el archivo
course-page-upload = 2. Entrégaselo a tu docente
course-page-upload-help = Tu trabajo no queda entregado hasta que subas ese archivo a la plataforma del curso. No lo abras ni lo cambies antes.
course-page-open-site = Abrir la página de entrega

course-page-save-work = Guardar todo mi trabajo en un archivo
course-page-bring-work = Cargar mi trabajo desde un archivo
course-page-work-help = Para continuar en otra computadora, guarda aquí tu trabajo y cárgalo allá.

script-course-elsewhere = El curso { $address } está en otro sitio. Tu docente debería ponerlo junto a esta página.
script-course-unreachable = No se puede descargar el curso { $address }. Revisa tu conexión.
script-course-missing = No se puede descargar el curso { $address }. Revisa el enlace que te dieron.
script-course-needs-login = No se puede descargar el curso { $address }. Vuelve a iniciar sesión en la plataforma del curso.
script-course-not-in-it = { $name } no es parte de este curso. Si trabajaste en eso aquí, la página del curso aún tiene tu trabajo.
script-course-start = Empieza aquí: { $title }
script-course-next = Siguiente: { $title }
script-course-progress = Llevas { $done } de { $count }.
script-course-all-done = ✓ Ya hiciste todo en este curso.
script-course-hand-in = Entregar
script-course-due = Fecha de entrega: { $date } ({ $distance })
script-course-was-due = Venció el { $date } ({ $distance })
script-course-page-standing = { $done ->
        [true] ✓ Abierta
       *[false] Sin abrir
    }
script-course-quiz-standing = { $done ->
        [true] ✓ Respondido
       *[false] Sin responder
    }
script-course-ask-standing = { $done ->
        [true] ✓ Guardada en este navegador
       *[false] Aún sin respuesta
    }
script-course-file-chosen = ✓ Guardado en este navegador: { $name }
script-course-other-answer = El trabajo que cargaste tenía otra respuesta: { $answer }
script-course-file-made = Creaste el archivo el { $date }. Súbelo, si aún no lo has hecho.
script-course-file-stale = Tu trabajo cambió desde que creaste el archivo, el { $date }. Créalo otra vez.
script-course-downloaded = Se descargó { $name }. Ahora súbelo.
script-course-program-none = Sin empezar, así que no se incluye.
script-course-program-run = { $language }: { $summary }
script-course-program-unrun = { $language }: sin ejecutar desde tu último cambio.
script-course-program-was-right = Una versión anterior era correcta. La encuentras en Versiones anteriores.
script-course-missing-work = En el archivo faltará: { $titles }.
script-course-nothing = Todavía no hay nada que entregar.
script-course-download-old = Descargar { $name }
script-course-offline-kept = ✓ Este curso ya funciona sin conexión.

script-work-file-name = mi-trabajo-gridlab-{ $date }.json
script-work-saved = Se guardó como { $name }.
script-work-not-work = { $name } no es un archivo de trabajo guardado, o está dañado. Elige el archivo que obtuviste con "Guardar todo mi trabajo en un archivo". No se cambió nada.
script-work-too-large = { $name } ocupa más de { $megabytes } MB, así que no es un archivo de trabajo guardado. No se cambió nada.
script-work-later-format = { $name } se guardó con un gridlab más nuevo que el de este sitio. No se cambió nada.
script-work-brought = { $count ->
        [0] El archivo no tiene nada más reciente que tu trabajo de aquí.
        [one] Se cargó 1 programa o respuesta.
       *[other] Se cargaron { $count } programas y respuestas.
    }
script-work-kept-newer = { $count ->
        [one] En 1 caso, tu trabajo de aquí es más reciente y se conserva. El del archivo queda como versión anterior.
       *[other] En { $count } casos, tu trabajo de aquí es más reciente y se conserva. Los del archivo quedan como versiones anteriores.
    }
script-work-not-stored = Este navegador no pudo guardarlo todo. Conserva el archivo.
script-work-version = Antes de cargar trabajo desde un archivo
script-work-version-brought = De un archivo de trabajo guardado
