author-page-title = Escribe un curso
author-heading = Escribe un curso
author-open = Abrir un zip
author-drafts = Mis cursos
author-undo = Deshacer el último cambio
author-saved = Guardado en este navegador
author-unsaved = Este navegador no está guardando tu trabajo. Antes de salir, descarga el zip del docente en "Curso y descargas".
author-tabs = Los ejercicios del curso
author-tab-new = + Nuevo ejercicio
author-tab-course = Curso y descargas
author-editor-keys = Para salir del editor, presiona Esc y luego Tab.
author-remove = Quitar

author-drafts-title = Cursos en este navegador
author-drafts-help = El navegador los olvida si borras sus datos. El zip del docente es tu copia permanente.
author-draft-delete = Eliminar
author-draft-new = Empezar otro curso

author-step-write = Empieza cada ejercicio con una plantilla. Escribe su enunciado, una solución y algunas entradas.
author-step-order = En "Curso y descargas", pon los ejercicios en orden, con sus fechas.
author-step-share = Descarga ahí el sitio y súbelo a Moodle o a cualquier servidor web. Los estudiantes solo necesitan su enlace.
author-privacy = Nada de lo que escribes aquí sale de esta computadora.
author-to-grade = Calificar lo que entregan los estudiantes
author-new = Nuevo ejercicio
author-title = Título
author-title-example = Por ejemplo: Años bisiestos
author-solution-language = Lenguaje de tu solución
author-template-plain = Entrada y salida
author-template-plain-about = Un programa lee una entrada e imprime una respuesta. No importa si pide los datos o agrega texto.
author-template-function = Una función
author-template-function-about = Los estudiantes escriben solo una función. Tú das su primera línea, y gridlab se encarga de llamarla.
author-template-shape = Una figura para el robot
author-template-shape-about = Un robot cuenta los cuartos de una figura que tú describes, con la menor cantidad de movimientos posible.
author-template-copy = Una copia
author-template-copy-about = Empieza con cualquier ejercicio y cámbialo. Si está en un zip, usa "Abrir un zip".
author-copy-source = El ejercicio que se copia

author-remove-exercise = Eliminar este ejercicio
author-students-copy = Esta es la copia para estudiantes, sin las soluciones ni los casos ocultos. Para cambiar el ejercicio, abre el zip del docente.
author-signature = La primera línea de la función
author-signature-help-html = Escríbela como en Python o como en C++; por ejemplo, <code>total(numeros: list[int]) -> int</code>. Los tipos son <code>int</code>, <code>long</code>, <code>float</code>, <code>bool</code>, <code>str</code>, <code>list[int]</code>, <code>list[float]</code>, <code>list[str]</code> y <code>list[list[int]]</code>.

author-shape = Figura
author-shape-help-html = x e y se cuentan desde 0 abajo a la izquierda. Usa números enteros, <code>+ - * / % ^</code>, comparaciones, <code>and or not</code> y <code>abs min max</code>. El enunciado se ajusta a lo que cambies aquí.
author-shape-examples = Ejemplos:
author-shape-stairs = Escalera
author-shape-ell = Letra L
author-shape-pyramid = Pirámide
author-shape-ring = Anillo
author-cost-obvious = Visitando todos los cuartos
author-cost-least = Mínimo posible
author-cost-share = Quien visita todos los cuartos y regresa gana el { $percent }% de los puntos de eficiencia.
author-search-longer = Buscar unos minutos más

author-statement = Enunciado
author-statement-preview = El enunciado, como lo ven los estudiantes
author-add-picture = Agregar una imagen
author-markdown-help-html = Una línea en blanco empieza un párrafo. Escribe <code>**negrita**</code>, <code>`código`</code>, y las fórmulas como <code>$n \le 10^6$</code>. Pon un ejemplo entre dos líneas de <code>```</code>.
author-translations = Algunos estudiantes leen una traducción. Cámbiala también, en "Programas iniciales y otros archivos": { $files }

author-solution = Solución
author-add-solution = Agregar una solución en…
author-solution-plain = Tu solución da las salidas esperadas, así que haz que imprima solo la respuesta, sin pedir datos. Los estudiantes nunca la reciben.
author-solution-function = Lo que devuelve es la salida esperada. Los estudiantes nunca la reciben.
author-solution-optional = Aquí la solución es opcional, pero demuestra que el ejercicio se puede resolver. Los estudiantes nunca la reciben.

author-cases = Casos
author-cases-help = Escribe las entradas. Los estudiantes ven un caso visible cuando fallan en él. Los casos ocultos cuentan al calificar, y nunca llegan a los estudiantes.
author-cases-function-html = Escribe un argumento por línea: una lista como <code>3 1 2</code>, una tabla como <code>1 2; 3 4</code>, un texto sin comillas. Los casos ocultos cuentan al calificar, y nunca llegan a los estudiantes.
author-case-input = Entrada { $number }
author-case-output = Salida esperada, según tu solución
author-case-output-of = Salida esperada { $number }
author-case-fixed = Salida esperada, tal como se escribió
author-case-unfix = Tomarla de la solución
author-case-hidden = Oculto
author-case-remove-of = Quitar el caso { $number }
author-more-cases = { $count ->
        [one] Hay 1 caso más, que no se muestra.
       *[other] Hay { GROUPED($count) } casos más, que no se muestran.
    }
author-add-case = Agregar un caso
author-generate = Generar 5 más como estos
author-generator = Crear entradas también con un programa
author-generator-help = Este programa crea más casos, y otros distintos cuando calificas. Tu solución los responde.

author-hints = Pistas
author-hints-help = Escribe una pista por párrafo, empezando por la que menos revela. Los estudiantes las abren de una en una.
author-hints-preview = Las pistas, como las ven los estudiantes
author-help = Qué le dice el informe al estudiante cuando su programa falla
author-help-verdict = Solo el veredicto
author-help-case = También el caso que falla
author-help-cause = También la línea y la causa
author-help-repair = También un cambio que lo corrige
author-compare = Una salida correcta tiene
author-compare-answer = La respuesta, aunque haya más texto
author-compare-words = Las mismas palabras, y ninguna otra
author-compare-lines = Las mismas palabras y los mismos espacios

author-files = Programas iniciales y otros archivos
author-files-help = El programa inicial es aquel con el que empiezan los estudiantes. Los límites y los puntos están en exercise.toml.
author-file = Archivo
author-remove-file = Quitar este archivo
author-add-file = Agregar un archivo

author-checks = Verificaciones
author-faults = { $count ->
        [0] No se encontró ningún problema.
        [one] Hay que corregir un problema.
       *[other] Hay que corregir { $count } problemas.
    }
author-proved = { $count ->
        [one] Pasó una verificación
       *[other] Pasaron { $count } verificaciones
    }
author-variants = ¿Pasaría un programa incorrecto?
author-variants-counts = { $tried ->
        [0] gridlab no encontró ningún cambio pequeño que probar en tu solución.
       *[other] De { $tried } { $tried ->
            [one] cambio pequeño
           *[other] cambios pequeños
        } a tu solución, tus casos detectan { $caught }. { $missed ->
            [0] Ninguno de los que pasan resultó incorrecto.
            [one] Uno es incorrecto y aun así pasa.
           *[other] { $missed } son incorrectos y aun así pasan.
        }
    }
author-variants-alike = { $count ->
        [one] Uno no cambió
       *[other] { $count } no cambiaron
    } el resultado con ninguna de las entradas probadas.
author-variant-line = Sigue pasando con este cambio en la línea { $line }:
author-variant-input = Esta entrada lo detectaría:
author-variant-unusual = Esta entrada lo detectaría. No se parece a las tuyas, así que agrégala solo si tu enunciado la permite:
author-variant-size = El tamaño { $label } lo detectaría.
author-variant-add = Agregar como caso oculto
author-variant-add-size = Agregar este tamaño

author-course = Curso
author-course-title = Título del curso
author-about = Una frase debajo del título (opcional)
author-languages = Lenguajes que pueden usar los estudiantes (no marques ninguno para permitirlos todos)
author-language-installed = { $language } (no en un navegador)
author-course-help = Lo máximo que dice un informe
author-locale = Idioma de las páginas
author-locale-own = El de cada estudiante
author-grace = Minutos de tolerancia
author-penalty = % de descuento por día de retraso
author-part-title = Título de la parte { $number }
author-part-earlier = Subir esta parte
author-part-remove = Quitar esta parte
author-part-add = Agregar una parte
author-part-empty = Esta parte está vacía. Mueve aquí un ejercicio con las flechas, o agrega uno abajo.
author-part-others = { $count ->
        [one] También tiene un cuestionario, página o pregunta, que está
       *[other] También tiene { $count } cuestionarios, páginas o preguntas, que están
    } abajo, en course.toml.
author-up = Subir: { $title }
author-down = Bajar: { $title }
author-unlist = Sacar
author-unlist-of = Sacar: { $title }
author-list-which = Un ejercicio para agregar
author-list = Agregar a esta parte
author-due = Fecha de entrega (opcional)
author-due-time = Hora (en tu zona horaria)
author-hand-in = Enlace a la página donde entregan los estudiantes (opcional)
author-course-file = Toda la configuración: course.toml
author-course-file-help-html = Para pedir una explicación escrita, una imagen o un PDF, agrega <code>{"[["}part.ask]]</code> debajo de una parte, con <code>name</code>, <code>title</code>, <code>points</code> y <code>kind</code>: <code>"text"</code>, <code>"picture"</code> o <code>"pdf"</code>.

author-downloads = Descargas
author-unlisted = "{ $title }" no está en ninguna parte del curso, así que los estudiantes no lo reciben.
author-preview = Verlo como estudiante
author-preview-title = Esto es lo que ve un estudiante
author-preview-close = Seguir escribiendo
author-teachers-zip = Descargar el zip del docente
author-teachers-zip-help = Lo tiene todo, con tus soluciones y los casos ocultos. No lo compartas. Con él puedes seguir escribiendo, o calificar, en cualquier computadora.
author-grade = Calificar una clase con este curso
author-students-zip = Descargar el zip para estudiantes
author-students-zip-help-html = Es <code>course.zip</code>, sin soluciones ni nada oculto. El sitio de abajo ya lo incluye.
author-packed-faults = { $count ->
        [one] Corrige primero este problema.
       *[other] Corrige primero estos { $count } problemas.
    }
author-unopened = No se puede abrir { $file }: { $cause }
author-unopened-help = elige el zip del docente de un curso, o el zip de un solo ejercicio
author-zip-has-neither = no contiene ni un curso ni un ejercicio

author-hosting = Publícalo en línea
author-hosting-help = Descarga un sitio completo con tu curso y las herramientas de sus lenguajes. Es mucho más pequeño sin C y C++.
author-limit = El archivo más grande que acepta tu servidor
author-megabytes = { $megabytes } MB
author-make-site = Crear el sitio
author-file-too-large = { $file }, por sí solo, supera el límite de { $megabytes } MB
author-file-too-large-help = elige un límite mayor, o usa imágenes y casos más pequeños
author-moodle = En Moodle
author-moodle-add-html = En tu curso, activa el <b>Modo de edición</b>. Elige <b>Añadir una actividad o un recurso</b>, luego <b>Archivo</b>, y ponle un nombre.
author-moodle-upload-html = Arrastra todas las partes a <b>Seleccionar archivos</b>.
author-moodle-unzip-html = Haz clic en cada parte y elige <b>Descomprimir</b>. Luego haz clic en ella otra vez, y elige <b>Borrar</b>.
author-moodle-main-html = Haz clic en <code>index.html</code>, y elige <b>Configurar el archivo principal</b>.
author-moodle-save-html = Elige <b>Guardar cambios y mostrar</b>. Esa página es el enlace para tus estudiantes. Para darles toda la ventana, elige <b>Abrir</b> en <b>Apariencia</b>, <b>Mostrar</b>.
author-moodle-update-html = Para cambiar el curso más adelante, descarga el zip para estudiantes, y ponlo allí en lugar de <code>course.zip</code>. Los estudiantes conservan su trabajo. Para permitir otro lenguaje, vuelve a crear el sitio.
author-other-hosts-html = En cualquier otro servidor web, descomprime todas las partes en una misma carpeta, y comparte el enlace a su <code>index.html</code>.

script-author-checking = Verificando…
script-author-checked = Las verificaciones están al día.
script-author-compiling = Compilando…
script-author-downloading = Descargando las herramientas del lenguaje: { $done } de { $total } MB
script-author-generating = Generando…
script-author-generated = { $count ->
        [0] No se encontró ninguna entrada nueva. Escribe dos o tres que sean más distintas entre sí.
        [one] Se agregó un caso oculto. Revísalo: gridlab no puede leer tu enunciado.
       *[other] Se agregaron { $count } casos ocultos. Revísalos: gridlab no puede leer tu enunciado.
    }
script-author-not-text = Este archivo no es texto.
script-author-describe-picture = Describe aquí la imagen
script-author-too-large = { $file } ocupa más de { $megabytes } MB.
script-author-unsaved = Este navegador no tiene espacio para guardar ese curso.
script-author-overwritten = Otra pestaña cambió el mismo archivo al mismo tiempo. Su texto se conserva como { $path }.
script-author-untitled = Un curso sin título
script-author-delete = ¿Eliminar "{ $title }" de este navegador? No se puede deshacer.
script-author-packing = Verificando y empaquetando el curso…
script-author-refused = Algo que escribiste aún no se aplicó, así que corrígelo primero. { $cause }
script-author-has-faults = El curso tiene problemas, que se enumeran en "Descargas".
script-author-site-fetching = Obteniendo los archivos del sitio: { $done } de { $total }
script-author-site-packing = Empaquetando la parte { $number } de { $count }…
script-author-site-part = Descargar la parte { $number } de { $count } ({ $megabytes } MB)
