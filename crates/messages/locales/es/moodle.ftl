moodle-bad-address = esta no es la dirección de una tarea de Moodle
moodle-bad-address-help = abre la tarea y copia su dirección, que termina como /mod/assign/view.php?id=7
moodle-not-https = { $site } no usa HTTPS, así que otros podrían leer tu token en el camino
moodle-not-https-help = escribe la dirección con https:// al principio
moodle-no-variable = MOODLE_TOKEN no está definida
moodle-no-variable-help = abre { $page } sin tener una sesión abierta en Moodle, inicia sesión y copia en MOODLE_TOKEN la dirección del enlace que abre la aplicación
moodle-no-token = no se indicó ningún token
moodle-not-a-token = lo que se indicó como token no lo es
moodle-token-help = para obtener un token nuevo, abre { $page } sin tener una sesión abierta en Moodle, inicia sesión y copia la dirección del enlace que abre la aplicación
moodle-bad-token = { $site } no acepta el token: venció, se restableció o es de otro sitio
moodle-bad-login = { $site } no acepta este usuario y esta contraseña. Con inicio de sesión único, no acepta ninguno

moodle-off = los servicios web están desactivados en { $site }
moodle-off-help = pídele a quien lo administra que habilite los servicios web para dispositivos móviles; mientras tanto, califica con la descarga de todas las entregas
moodle-no-access = { $site } no deja que este token use su servicio web: el servicio está desactivado, o no está abierto para ti
moodle-no-access-help = pídele a quien lo administra que habilite los servicios web para dispositivos móviles, y que te permita usar el protocolo REST
moodle-not-in-service = al servicio web del token le falta una función que gridlab necesita
moodle-maintenance = { $site } está cerrado por mantenimiento
moodle-no-right = Moodle dice que no tienes permiso para hacer esto: { $words }
moodle-refused = Moodle lo rechazó: { $words } ({ $code })
moodle-refused-help = usa el token de un docente que pueda calificar esta tarea
moodle-warning = Moodle advierte: { $words }.
moodle-redirected = { $site } redirige a gridlab a otra dirección, a la que tu token no debe ir
moodle-status = { $site } respondió con el código { $status }
moodle-too-large = { $site } envió una respuesta de más de { $megabytes } MB
moodle-too-slow = { $site } no respondió en { $seconds } segundos
moodle-lost = falló la conexión con { $site }: { $cause }
moodle-again-help = inténtalo más tarde; lo terminado se conserva, y nada se envía dos veces
moodle-not-understood = la respuesta de { $site } no es de un servicio web de Moodle
moodle-not-understood-help = comprueba que la dirección sea exactamente la que muestra tu navegador para la tarea, y que no haya una página de inicio de sesión ni un firewall delante del sitio
moodle-no-assignment = no se puede abrir { $address }: { $cause }
moodle-no-assignment-help = revisa la dirección, y que el token sea de un docente de este curso
moodle-other-activity = no es una tarea que puedas ver
moodle-too-many = la tarea tiene más de { $most } participantes
moodle-too-many-help = usa el token de un docente que solo vea algunos de sus grupos
moodle-file-elsewhere = su dirección no es de este Moodle, y tu token no debe ir a ningún otro lugar
moodle-file-cut = Moodle envió un tamaño distinto del que anunció
moodle-too-much = los archivos suman más de { $megabytes } MB
moodle-gone = este estudiante ya no está en la tarea

moodle-fetching = Leyendo de Moodle
moodle-no-work = nadie ha entregado nada para { $title }
moodle-no-work-help = comprueba que sea la tarea correcta
moodle-strays = { $count ->
        [one] 1 entrega es de alguien que no está entre tus participantes en Moodle, y no se califica.
       *[other] { $count } entregas son de personas que no están entre tus participantes en Moodle, y no se califican.
    }
moodle-other-date = La fecha de entrega de la tarea es { $site } en Moodle, y { $course } en el curso. Vale la fecha de Moodle.
moodle-due-unknown = Moodle no informó si hay una prórroga para { $names }. Quita los filtros de la tabla de entregas de la tarea en Moodle y califica otra vez.
moodle-no-zone = La fecha de { $names } no tiene zona horaria, así que no se puede comparar con las de Moodle. Fíjala en Moodle, o escríbela con su diferencia horaria, como en 2027-02-12T23:59:00-04:00.
moodle-other-assignment = { $path } contiene las calificaciones de otra tarea, { $other }
moodle-other-assignment-help = usa una carpeta distinta para cada tarea
moodle-no-worksheet = una clase que viene de una dirección de Moodle no tiene hoja de calificaciones
moodle-no-worksheet-help = quita --worksheet, --column y --max-grade; gridlab publish envía las calificaciones
moodle-not-fetched = las entregas de esta tarea ya no están en este navegador
moodle-not-fetched-help = presiona Calificar para leerlas de Moodle otra vez
moodle-next = Todavía no se envió nada a Moodle. Para ver qué se enviaría: gridlab publish { $folder } --dry-run

moodle-not-from-moodle = la clase de { $path } no se calificó desde la dirección de una tarea de Moodle
moodle-not-from-moodle-help = sube tú su hoja de calificaciones y su retroalimentación, o califica otra vez con la dirección de la tarea en lugar de la descarga
moodle-no-such-student = ningún estudiante tiene el id { $id }
moodle-no-such-student-help = indica el número que gridlab publish --dry-run muestra junto a su nombre
moodle-rubric = { $title } se califica con una rúbrica o una guía de evaluación, que una calificación de gridlab borraría
moodle-maybe-rubric = Moodle no aceptó la calificación de { $name }, así que quizá la tarea se califica con una rúbrica o una guía de evaluación
moodle-rubric-help = cambia el método de calificación de la tarea a calificación simple directa, o ingresa tú las calificaciones de grades.csv
moodle-comparing = Comparando con Moodle
moodle-sending = Enviando a Moodle
moodle-plan-title = { $title }, en { $site }
moodle-plan-send = { $count ->
        [one] Se enviará 1 calificación:
       *[other] Se enviarán { $count } calificaciones:
    }
moodle-plan-sent = { $count ->
        [one] Se envió 1 calificación.
       *[other] Se enviaron { $count } calificaciones.
    }
moodle-plan-unchanged = { $count ->
        [one] 1 calificación ya está al día en Moodle.
       *[other] { $count } calificaciones ya están al día en Moodle.
    }
moodle-plan-absent = { $count ->
        [one] 1 estudiante no entregó nada, y no recibe calificación.
       *[other] { $count } estudiantes no entregaron nada, y no reciben calificación.
    }
moodle-plan-held = { $count ->
        [one] Se retiene 1 calificación:
       *[other] Se retienen { $count } calificaciones:
    }
moodle-plan-failed = { $count ->
        [one] No se pudo enviar 1 calificación:
       *[other] No se pudieron enviar { $count } calificaciones:
    }
moodle-nothing-sent = { $is_dry_run ->
        [true] No se envió nada. Para enviarlo, ejecuta esto sin --dry-run.
       *[false] No hay nada que enviar.
    }
moodle-anyway-hint = Para enviar la calificación de alguien a quien ya revisaste, agrega --anyway y su número. Eso reemplaza lo que se le haya cambiado en Moodle.
moodle-failures = { $count ->
        [one] no se pudo enviar 1 calificación
       *[other] no se pudieron enviar { $count } calificaciones
    }
moodle-failures-help = corrige lo que se indica junto a cada nombre y publica otra vez; nada se envía dos veces
moodle-failed = No se guardó: { $cause }.
moodle-grade-not-taken = Moodle no aceptó la calificación, que quizá está bloqueada o sobrescrita en el libro de calificaciones
moodle-feedback-not-taken = Moodle tiene la calificación, pero no el comentario o el informe que envió gridlab

moodle-change-grade = Calificación: { $grade }.
moodle-change-regrade = Calificación: { $grade }, en lugar de { $old }.
moodle-change-both = Comentario e informe nuevos.
moodle-change-comment = Comentario nuevo.
moodle-change-report = Informe nuevo.

moodle-hold-look = Hay que revisarlo. { $what }
moodle-unmarked = Falta calificar { $part }.
moodle-hold-grade = La calificación se cambió a { $grade } en Moodle después de que gridlab la leyó.
moodle-hold-cleared = La calificación se quitó en Moodle después de que gridlab la leyó.
moodle-hold-comment = El comentario se cambió en Moodle después de que gridlab lo leyó.
moodle-hold-hidden = Puede que alguien haya cambiado la calificación o el comentario en Moodle, que por ahora no se los muestra a gridlab. Al enviar se reemplazarían.
moodle-hold-maybe-rubric = Moodle ya tiene una calificación, y no te dice si viene de una rúbrica. Publica otra vez cuando se haya enviado la de otro estudiante.
moodle-hold-locked = La calificación está bloqueada o sobrescrita en el libro de calificaciones de Moodle.
moodle-hold-workflow = { $state ->
        [inreview] La calificación está en revisión en el flujo de evaluación de Moodle.
        [readyforrelease] La calificación está lista para publicarse en el flujo de evaluación de Moodle.
        [released] La calificación ya está publicada en el flujo de evaluación de Moodle.
       *[other] La calificación ya pasó la etapa de corrección en el flujo de evaluación de Moodle.
    }
moodle-hold-resubmitted = La entrega cambió en Moodle después de calificarla. Primero califica otra vez.
moodle-hold-attempt = Moodle abrió un intento más reciente, que todavía está vacío.
moodle-hold-unavailable = No se puede comparar con Moodle: { $cause }.
moodle-hold-overtaken = Algo cambió, aquí o en Moodle, después de mostrarse la lista. Publica otra vez.

moodle-note-no-points = La tarea no se califica con puntos, así que solo se envían comentarios e informes. Elige las calificaciones en Moodle.
moodle-note-no-comments = Los comentarios de retroalimentación están desactivados en los ajustes de la tarea, así que no se envía ninguno.
moodle-note-no-files = Los archivos de retroalimentación están desactivados en los ajustes de la tarea, así que no se envían informes.
moodle-note-workflow = La tarea usa un flujo de evaluación. Los estudiantes no ven nada hasta que publiques sus calificaciones en Moodle.
moodle-note-blind = Las entregas son anónimas. Las calificaciones llegan al libro de calificaciones cuando revelas en Moodle la identidad de los estudiantes.
moodle-note-locks-unseen = Moodle no te muestra qué calificaciones están bloqueadas en el libro de calificaciones. Las conserva, aunque sí acepta el comentario y el informe.

moodle-page-address = O tómalas directamente de Moodle, con la dirección de la tarea
moodle-page-address-help = Al presionar Calificar, gridlab te pide tu token y lee las entregas, los equipos y las fechas. No cambia nada en Moodle.
moodle-page-key = Conectar con Moodle
moodle-page-token = Tu token, o el enlace que lo contiene
moodle-page-how = Cómo obtener un token
moodle-page-how-out = Cierra tu sesión de Moodle.
moodle-page-how-open = Abre la página de Moodle para su aplicación móvil.
moodle-page-how-in = Inicia sesión como siempre. Si la página muestra un error, presiona Acceder en ella.
moodle-page-how-copy = No abras la aplicación. Haz clic derecho en el enlace que ofrece abrirla si no se abre automáticamente, copia su dirección y pégala arriba.
moodle-page-sign-in = O usa tu contraseña de Moodle
moodle-page-sign-in-help = Se envía a Moodle una sola vez, para obtener el token. No funciona con inicio de sesión único.
moodle-page-user = Nombre de usuario
moodle-page-password = Contraseña
moodle-page-connect = Conectar
moodle-page-publish = Envía las calificaciones a Moodle
moodle-page-not-yet = Podrás hacerlo cuando la búsqueda de errores termine o se detenga, porque todavía cambia los informes.
moodle-page-compare = Mostrar qué cambiaría
moodle-page-compare-help = No se envía nada hasta que tú lo indiques.
moodle-page-anyway = Enviar de todos modos
script-moodle-anyway = Enviar de todos modos: { $name }
script-moodle-token-for = Lo que escribas aquí va solo a { $site }. No se guarda, así que esta página lo vuelve a pedir si la recargas.
script-moodle-waiting = { $task ->
        [sign-in] Iniciando sesión en Moodle
        [plan] Comparando con Moodle
        [send] Enviando a Moodle
       *[fetch] Leyendo de Moodle
    }
script-moodle-send = { $count ->
        [one] Enviar 1 calificación a Moodle
       *[other] Enviar { $count } calificaciones a Moodle
    }
script-moodle-stopped = Se detuvo el envío. Presiona “Mostrar qué cambiaría” para ver qué falta; nada se envía dos veces.
