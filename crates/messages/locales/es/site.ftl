site-heading = Escríbelo, ejecútalo y mira qué tan bueno es.
site-introduction = Elige un ejercicio y resuélvelo aquí en C, C++ o Python. gridlab prueba tu programa en todos los casos pequeños, y te muestra el más pequeño en el que falla. No hay que instalar nada.
site-for-teachers-html = Si eres docente, aquí también puedes <a href="author.html">escribir un curso</a> y <a href="teach.html">calificar una clase</a>.
site-needs-javascript = Estas páginas necesitan JavaScript.
site-from-teacher = De tu docente
site-robot-exercises = Cuenta los cuartos con un robot
site-board-exercises = Tableros y juegos
site-privacy = Tus programas se quedan en este navegador, y no se envían a ninguna parte. Descarga un programa para entregarlo.
site-licences = Licencias
site-keep-offline = Guardar C, C++ y Python para usarlos sin conexión
site-offline-progress = Descarga
site-unopened = No se puede abrir este ejercicio
site-all-exercises = Ver todos los ejercicios
site-editor = Editor
site-run = Ejecutar
site-stop = Detener
site-language = Lenguaje
site-open = Abrir
site-new-file = Nuevo archivo
site-download = Descargar
site-versions = Versiones anteriores
site-storage-refused-html = <strong>Tu trabajo no se está guardando.</strong> Este navegador no permite almacenarlo. Descarga tu programa antes de cerrar la pestaña.
site-storage-full-html = <strong>Tu trabajo no se está guardando.</strong> El almacenamiento de este navegador está lleno. Descarga tu programa, o quita algunas de sus versiones anteriores.
site-files = Los archivos del programa
site-remove-file = Quitar este archivo
site-keys-html = <kbd>Ctrl</kbd>+<kbd>Enter</kbd> ejecuta (en una Mac, <kbd>⌘</kbd>+<kbd>Enter</kbd>). Con <kbd>Esc</kbd> y luego <kbd>Tab</kbd> sales del editor.
site-unjudged = Presiona Ejecutar, y gridlab probará tu programa en todos los casos pequeños.
site-panes = Partes de la pantalla
site-pane-task = Tarea
site-pane-code = Código
site-pane-watch = Ver
site-pane-result = Resultado
site-report = El informe
site-fold-task = Mostrar u ocultar la tarea
site-fold-result = Mostrar u ocultar el resultado
site-keys = Teclas
site-keys-run-html = <kbd>Ctrl</kbd>+<kbd>Enter</kbd> ejecuta tu programa. En una Mac, usa <kbd>⌘</kbd> en lugar de <kbd>Ctrl</kbd>.
site-keys-record-html = <kbd>Ctrl</kbd>+<kbd>Shift</kbd>+<kbd>Enter</kbd> recorre paso a paso el caso que se muestra.
site-keys-indent-html = <kbd>Tab</kbd> agrega sangría o completa un nombre, y <kbd>Shift</kbd>+<kbd>Tab</kbd> quita sangría.
site-keys-leave-html = Con <kbd>Esc</kbd> y luego <kbd>Tab</kbd> o <kbd>Shift</kbd>+<kbd>Tab</kbd> sales del editor.
site-keys-marks-html = <kbd>F8</kbd> va a la siguiente parte subrayada.
site-keys-stepping = En los botones de paso a paso
site-keys-step-html = <kbd>→</kbd> y <kbd>←</kbd> avanzan y retroceden una línea.
site-keys-over-html = <kbd>↓</kbd> y <kbd>↑</kbd> hacen lo mismo, sin entrar en las funciones.
site-keys-move-html = <kbd>Av Pág</kbd> y <kbd>Re Pág</kbd> van al movimiento siguiente y al anterior del robot.
site-keys-ends-html = <kbd>Inicio</kbd> y <kbd>Fin</kbd> van al principio y al final.
site-keys-line-html = Haz clic en el número de una línea para ir a la próxima vez que se ejecuta. Con <kbd>Shift</kbd>, ese clic y los botones van hacia atrás.
site-versions-help = Si vuelves a una versión anterior, la actual también se guarda aquí.
site-version = Versión
site-version-text = Código de esta versión
site-version-restore = Volver a esta versión
site-close = Cerrar
site-version-remove = Quitar esta versión
site-version-unremove = Recuperar la versión
site-new-file-title = Agrega un archivo a tu programa
site-new-file-name = Nombre del archivo
site-new-file-add = Agregar
site-cancel = Cancelar
site-install-html = <strong>{ $language } no se puede compilar en un navegador.</strong> Puedes escribir tu programa aquí y descargarlo. Para ejecutarlo, instala gridlab en tu computadora: con <code>pip install</code> y el archivo que te dé tu docente, o con <code>cargo install --path crates/gridlab</code> en el código fuente de gridlab. Luego escribe <code>gridlab run { $file }</code>
site-quiz-input = Entrada del programa:
site-quiz-drawing = El robot @ está en el inicio S, y el norte está arriba:
site-quiz = { $count ->
        [one] Cuestionario: { $count } pregunta antes de programar
       *[other] Cuestionario: { $count } preguntas antes de programar
    }
site-quiz-question = Pregunta { $number }
site-quiz-answer = Tu respuesta
site-quiz-check = Comprobar
site-quiz-choose = Primero elige una respuesta.
site-quiz-type-number = Escribe un número, y nada más.
site-quiz-right = Correcto.
site-quiz-wrong = No.
site-quiz-key-html = La respuesta es { $answer }
site-quiz-no-such-question = el cuestionario no tiene esa pregunta
site-report-gone = este informe ya no está disponible
site-report-gone-help = ejecuta el programa otra vez

site-open-too-large = { $name } ocupa más de { $megabytes } MB
site-open-not-text = { $name } no contiene código fuente
site-open-help = abre el archivo en el que escribiste tu programa
site-open-several-programs = estos son varios programas: { $names }
site-open-several-programs-help = abre los archivos de uno solo
site-open-bad-zip = { $name } no se puede leer como zip: { $cause }
site-open-zip-too-large = { $name } contiene más de { $count } archivos o { $megabytes } MB
site-open-zip-help = descomprímelo, y abre los archivos del programa
site-open-left-out = { $count ->
        [0] El programa no usa { $name }, así que no se incluye.
       *[other] El programa no usa { $name } ni { $count } más, así que no se incluyen.
    }
site-opened = { $count ->
        [0] Se abrió { $name }.
        [one] Se abrieron { $name } y { $count } archivo más.
       *[other] Se abrieron { $name } y { $count } archivos más.
    }

script-site-standing-unjudged = { $started ->
        [true] Empezado
       *[false] Sin empezar
    }
script-site-standing-judged = { $accepted ->
        [true] ✓ Resuelto, { $score } de { $max }
       *[false] Aún no es correcto, { $score } de { $max }
    }
script-site-solved = Has resuelto { $solved } de { $count }.
script-site-offline-downloading = Descargando…
script-site-offline-kept = ✓ C, C++ y Python ya funcionan sin conexión.
script-site-offline-refused = Este navegador no permitió guardarlos.
script-site-exercise-elsewhere = El ejercicio { $address } está en otro sitio. Tu docente debería ponerlo junto a esta página.
script-site-exercise-unreachable = No se puede descargar el ejercicio { $address }. Revisa tu conexión.
script-site-exercise-missing = No se puede descargar el ejercicio { $address }. Revisa el enlace que te dieron.
script-site-exercise-needs-login = No se puede descargar el ejercicio { $address }. Vuelve a iniciar sesión en tu curso.
script-site-login-needed = la plataforma del curso te pide que vuelvas a iniciar sesión
script-site-no-such-language = La dirección pide el lenguaje { $language }, que gridlab no tiene.
script-site-quiz-tally = Aciertos al primer intento: { $right } de { $count }.
script-site-saving = Tu programa se guarda en este navegador mientras escribes.
script-site-saved = Guardado en este navegador. Con Descargar obtienes un archivo.
script-site-not-saved = No se guardó. Usa Descargar.
script-site-work-elsewhere = Tienes un programa en { $language }. Elige ese lenguaje para verlo.
script-site-download-as = Descargar como { $name }
script-site-drop = Suelta tu programa para abrirlo
script-site-unreadable = No se puede leer lo que elegiste. Elige los archivos del programa.
script-site-too-many-files = Son más de { $count } archivos o { $megabytes } MB. Elige solo los archivos del programa.
script-site-which-exercise = { $name } no dice para qué ejercicio es. Elige el ejercicio y suéltalo ahí.
script-site-opened-for-another = Se abrió { $name }, que dice ser para { $exercise }.
script-site-file-name-bad = Pon un nombre con extensión y sin espacios, como { $example }.
script-site-file-name-taken = Tu programa ya tiene un archivo { $name }.
script-site-cannot-run = { $language } no se puede ejecutar en un navegador.
script-site-stopped = Detenido.
script-site-stale = El programa cambió. Ejecútalo otra vez.
script-site-stage-downloading = Descargando { $language }, solo esta primera vez…
script-site-stage-starting = Iniciando { $language }…
script-site-stage-compiling = Compilando…
script-site-stage-running = Ejecutando…
script-site-cases-done = { GROUPED($done) } de { GROUPED($total) } casos
script-site-megabytes-done = { $done } de { $total } MB
script-site-compiling-too-long = gridlab no pudo terminar de compilar en { $seconds } s en este dispositivo, así que tu programa no se evaluó. Cierra otras pestañas y ejecútalo otra vez.
script-site-version-starter = El programa inicial
script-site-version-run = Ejecución
script-site-version-result = Ejecución: { $summary }
script-site-version-typing = Mientras escribías
script-site-version-large-change = Antes de un cambio grande
script-site-version-other-tab = De otra pestaña
script-site-version-going-back = Antes de volver a otra versión
script-site-version-opening = Antes de abrir { $name }
script-site-version-removing = Antes de quitar { $name }
script-site-version-shared = Antes de usar un programa compartido
