pub fn add_waterfall_loops(_: &mut crate::lir::Function, _: &crate::flow::Plan) -> bool {
    false
}
