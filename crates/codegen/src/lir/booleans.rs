//! Operations on booleans, folded as they are built.

use super::{Builder, Kind, Logic, Traits, Val, inverse_compare};

impl Builder<'_> {
    pub fn boolean(&self, value: bool) -> Val {
        if value { Val::TRUE } else { Val::FALSE }
    }

    /// The boolean that `value` is the negation of.
    pub fn negated(&self, value: Val) -> Option<Val> {
        let func = self.func();
        match (func[value].kind, func.args(value)) {
            (Kind::Logic(Logic::Xor), &[Val::TRUE, inner]) => Some(inner),
            _ => None,
        }
    }

    pub fn not(&self, value: Val) -> Val {
        if let Some(opposite) = self.constant(value).map(|bits| self.int(!bits)).or_else(|| self.negated(value)) {
            return opposite;
        }
        let (kind, args) = (self.func()[value].kind, super::Words::from_slice(self.func().args(value)));
        if let Kind::Alu(op, mods) = kind
            && let Some(inverse) = inverse_compare(op)
        {
            return self.alu_with(inverse, mods, &args, Traits::empty());
        }
        self.pure(Kind::Logic(Logic::Xor), &[Val::TRUE, value], 1, Traits::BOOL)
    }

    pub fn both(&self, left: Val, right: Val) -> Val {
        self.logic(Logic::And, left, right)
    }

    pub fn either(&self, left: Val, right: Val) -> Val {
        self.logic(Logic::Or, left, right)
    }

    pub fn differ(&self, left: Val, right: Val) -> Val {
        self.logic(Logic::Xor, left, right)
    }

    fn logic(&self, logic: Logic, left: Val, right: Val) -> Val {
        let (left, right, first, _) = self.commuted(left, right);
        let with_not = if logic == Logic::And { Logic::AndNot } else { Logic::OrNot };
        let (logic, args) = match (logic, first, self.negated(left), self.negated(right)) {
            (Logic::And, Some(0), ..) | (Logic::Or, Some(1..), ..) => return left,
            (Logic::Xor, Some(1..), ..) => return self.not(right),
            (_, Some(_), ..) => return right,
            (Logic::Xor, ..) if left == right => return Val::FALSE,
            _ if left == right => return left,
            (Logic::And | Logic::Or, _, _, Some(inner)) => (with_not, [left, inner]),
            (Logic::And | Logic::Or, _, Some(inner), _) => (with_not, [right, inner]),
            _ => (logic, [left, right]),
        };
        self.pure(Kind::Logic(logic), &args, 1, Traits::BOOL)
    }

    pub fn select_boolean(&self, condition: Val, yes: Val, no: Val) -> Val {
        match (yes, no) {
            _ if yes == no => yes,
            (Val::TRUE, _) => self.either(condition, no),
            (_, Val::FALSE) => self.both(condition, yes),
            (Val::FALSE, _) => self.both(self.not(condition), no),
            (_, Val::TRUE) => self.either(self.not(condition), yes),
            _ => self.either(
                self.both(condition, yes),
                self.pure(Kind::Logic(Logic::AndNot), &[no, condition], 1, Traits::BOOL),
            ),
        }
    }

    pub fn low_bit(&self, value: Val) -> Val {
        self.is_nonzero(self.and(value, 1))
    }
}
