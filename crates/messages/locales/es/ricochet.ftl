ricochet-unfolded = { $rise } hacia arriba y { $run } hacia la { $is_left ->
        [true] izquierda
       *[false] derecha
    }
ricochet-bounces-with-corners = { $bounces } ({ $corners } en una esquina)
ricochet-exit-left = x = { $x }, el borde izquierdo de la abertura
ricochet-exit-right = x = { $x }, el borde derecho de la abertura
ricochet-exit-across = x = { $x }, a { $share } del ancho de la abertura
ricochet-distance-label = Distancia
ricochet-bounces-label = Rebotes
ricochet-exit-label = Salida
ricochet-unfolded-label = Desplegado

lecture-rule-transform = Regla 1 · Transforma el problema
ricochet-page-title = Una bala en una caja
ricochet-page-intro = ¿Cuánto recorre antes de salir por la abertura? Refleja la caja en cada rebote, y el trayecto es recto.
ricochet-page-angle = Ángulo
ricochet-page-exact-angle = Ángulo exacto, en grados
ricochet-page-opening = Abertura
ricochet-page-exact-opening = Abertura exacta
ricochet-page-unfold = Desplegar
ricochet-page-handles = Arrastra los círculos para apuntar y para ensanchar la abertura. La caja mide 1 por 1.
ricochet-page-too-many-bounces = Este trayecto tiene demasiados rebotes para desplegarlos uno por uno.
ricochet-page-folded = Plegado
ricochet-page-folding = De plegado a recto
ricochet-page-straight = Recto

ricochet-page-status = La bala recorre { $distance } y sale después de { GROUPED($bounces) } { $bounces ->
        [one] rebote
       *[other] rebotes
    }.

ricochet-picture = { $folded }. { $unfolded }.
ricochet-partial-panel = { $name }: los primeros y los últimos { $legs } tramos
ricochet-box-panel = En la caja
ricochet-unfolded-panel = Desplegado
ricochet-unfolding = Desplegado en { $done } de { $last } rebotes

ricochet-too-fine = el número tiene demasiados dígitos
ricochet-too-fine-help = el límite es de { $max } dígitos, con magnitudes de 1e-{ $max } a 1e{ $max }
ricochet-divides-by-zero = `{ $text }` divide entre cero
ricochet-comma-help = usa punto, no coma: 0.25
ricochet-number-help = escríbelo como 0.25, 1e-9 o 1/3
ricochet-not-a-number = `{ $text }` no es un número

ricochet-bad-opening = una abertura no puede medir { $text } de ancho
ricochet-bad-opening-help = el piso mide 1 de ancho, así que indica un ancho mayor que 0 y como máximo 1, por ejemplo 0.1
ricochet-bad-gun = un arma en { $text } queda fuera de la abertura
ricochet-bad-angle = un ángulo de { $text } no apunta hacia el interior de la caja
ricochet-bad-angle-help = indica más de 0 y menos de 180 grados, o pi radianes
ricochet-bad-slope = una pendiente de { $text } no apunta hacia el interior de la caja
ricochet-bad-slope-help = la subida debe ser mayor que 0; para disparar a la izquierda, haz negativo el avance: 2/-3
ricochet-bad-gun-help = indica una fracción de la abertura de 0 a 1, o left, middle o right
