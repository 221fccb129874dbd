class-grading = Calificando
class-cannot-confine = este sistema no puede aislar los programas de los estudiantes, así que podrían leer o cambiar tus archivos
class-cannot-confine-help = { $remedy } (gridlab exercise gradescope); o, si confías en todos los programas, usa --no-sandbox
class-faults = gridlab no pudo calificar a { class-students }, por causas ajenas a su trabajo
class-faults-help = corrige la causa que se indica en cada caso y ejecuta el mismo comando otra vez; lo terminado se conserva
class-needs-worksheet = --column y --max-grade son para una hoja de calificaciones, y no hay ninguna
class-needs-worksheet-help = indica --worksheet CSV
class-worksheet-gone = la hoja de calificaciones de la última vez, { $path }, ya no está
class-worksheet-gone-help = indica --worksheet CSV, o --no-worksheet para seguir sin ella
class-bad-column = escríbelo como en grade=Nota
class-bad-maximum = indica un número mayor que 0, como 20, o auto
class-bad-percentage = indica un porcentaje de 0 a 100, como 10

class-students = { GROUPED($count) } { $count ->
        [one] estudiante
       *[other] estudiantes
    }
class-graded = Se calificó a { GROUPED($graded) } de { class-students }, con la semilla { $seed }.
class-averages = Mediana { $median }, promedio { $mean }, sobre { $most }.
class-failures = Los fallos más comunes:
class-failure = { $exercise }: { $verdict }, { class-students }
class-failure-in-case = { $exercise }: { $verdict } en el caso { $case }, { class-students }
class-undecided = Sin calificación, para que tú decidas:
class-worth-a-look = Conviene revisar:
class-copies = Posibles copias, lado a lado en el resumen:
class-about = { $whom }: { $what }
class-more = y { GROUPED($count) } más, en el resumen
class-no-grade = Sin calificación
class-judged = evaluado con { $score }
class-out-of-html = <strong>{ $earned }</strong> de { $possible }

class-title = Calificaciones de { $exercises }
class-exercises = { $count } ejercicios
class-seed = Semilla { $seed }. Esta página es para docentes: muestra a todos los estudiantes.
class-figure-graded = Calificados
class-figure-right = Aciertan todos los casos obligatorios
class-figure-median = Mediana
class-figure-mean = Promedio
class-distribution = Distribución de los puntajes
class-band = De { $from } a { $to }: { $count }
class-attention = Para que revises
class-check = Revisar
class-others = { $count } más
class-copies-heading = Posibles copias
class-copies-caution = Comparten algo que pocos más tienen en la clase. Eso no prueba nada ni cambia ninguna calificación.
class-side-by-side = Lado a lado
class-teach-again = Qué conviene repasar
class-teach-again-hint = Estudiantes agrupados según su error o, si no se encontró ninguno, según el caso más pequeño en que falla su programa. En la revisión, un comentario llega a todo un grupo.
class-verdict-in-case-html = <span class="tag bad">{ $verdict }</span> en el caso <code>{ $case }</code>
class-ranking = Clasificación por movimientos
class-ranking-hint = Solo programas correctos. Son los movimientos desde el peor inicio, sumados en todos los tamaños.
class-least = mínimo posible
class-search = Buscar un nombre o una palabra
class-column-rank = Puesto
class-column-moves = Movimientos
class-column-worst-case = Peor caso
class-column-students = Estudiantes
class-column-name = Nombre
class-column-score = Puntaje
class-column-verdict = Veredicto
class-column-comments = Comentarios
class-column-files = Archivos
class-late = con retraso
class-draft = borrador
class-unreadable-claim = afirmación ilegible
class-whole-folder = toda la carpeta
