cases-none = este grupo no tiene casos
cases-none-help = ponle `files`, u otra clave que genere casos
cases-unknown = { $exercise } no tiene ningún caso `{ $id }`
cases-unknown-help = indica un id que aparezca en un informe
cases-unknown-help-examples = indica un id que aparezca en un informe, como { $one } o { $other }
cases-unknown-help-area = un mundo tiene como máximo { $squares } casillas
cases-too-many = son demasiados casos
cases-too-many-help = en un grupo caben hasta { $cases } casos

cases-start = { $start } no es un cuarto
cases-start-help = haz que el robot empiece en un cuarto
cases-no-family = un ejercicio del robot necesita `family` o [shape]
cases-no-family-help = agrega una de estas: family = "square", "rectangle", "anywhere", "pyramid", "diamond" o "maze"
cases-too-many-sizes-help = en un grupo caben hasta { $cases } casos, en mundos de { $squares } casillas en total; pon los tamaños grandes en `samples`
cases-too-many-starts = este mundo genera demasiados casos
cases-too-many-starts-help = en un grupo caben hasta { $cases } casos, en mundos de { $squares } casillas en total; prueba con `starts = "marked"`
cases-too-many-members = este grupo tiene demasiados casos
cases-too-many-members-help = en un grupo caben hasta { $cases }; pon los tamaños grandes en `samples`
cases-other-family = la familia del ejercicio no tiene ese mundo o ese inicio
cases-other-family-help = para admitir cualquier mundo y cualquier inicio, escribe: family = "maze"
cases-needless-w = en esta familia, h determina w
cases-needless-w-help = quita w
cases-no-such-size = ningún mundo puede tener este tamaño
cases-no-such-size-help = un lado mide de 1 a { $side }, y un mundo tiene como máximo { $squares } casillas
cases-no-world = la familia no tiene ningún mundo en este rango
cases-no-world-help = escribe [menor, mayor]; en un rombo, h es impar
cases-drawn-world = { $exercise } no tiene respuesta para este mundo
cases-drawn-world-help = no pide contar los cuartos; usa --case con uno de sus propios casos

cases-input-help = escríbela tal como la leerá el programa
cases-not-n = un caso es un solo número entero, de 1 a { $max }
cases-empty-range = este rango está vacío
cases-empty-range-help = escribe [menor, mayor]
cases-draw-help = sortea solo valores de n que sean casos válidos
cases-no-such-set = { $kind } no tiene ese conjunto
cases-no-sets-help = enumera sus casos en `inputs` o `files`
cases-sets-help = sus conjuntos son { $sets }

cases-compare-and-checker = el verificador decide qué es correcto
cases-compare-and-checker-help = quita `compare` o `checker`
