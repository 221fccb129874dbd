//! `gridlab_view::ricochet`

use gridlab_engine::ricochet;
use gridlab_view::ricochet::flight;

const _: fn(&ricochet::Flight) -> String = flight;
