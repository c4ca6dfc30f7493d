//! Several registers that act as one longer vector.

use std::ops::{Add, BitAnd, BitOr, BitXor, Sub};

use super::lanes::Lanes;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(in crate::solve) struct Bundle<V, const N: usize>(pub [V; N]);

/// A bundle shaped like `$like`, from a formula for each register.
macro_rules! bundle {
    ($like:expr, |$index:ident| $register:expr) => {{
        let mut bundle = $like;
        for ($index, register) in bundle.0.iter_mut().enumerate() {
            *register = $register;
        }
        bundle
    }};
}

macro_rules! by_register {
    ($(fn $method:ident(self $(, $other:ident)?);)*) => {$(
        #[inline(always)]
        fn $method(self $(, $other: Self)?) -> Self {
            bundle!(self, |i| self.0[i].$method($($other.0[i])?))
        }
    )*};
}

macro_rules! operators {
    ($($operator:ident $method:ident),*) => {$(
        impl<V: Lanes, const N: usize> $operator for Bundle<V, N> {
            type Output = Self;
            by_register!(fn $method(self, other););
        }
    )*};
}

operators!(BitAnd bitand, BitOr bitor, BitXor bitxor, Add add, Sub sub);

impl<V: Lanes, const N: usize> Bundle<V, N> {
    #[inline(always)]
    pub fn union_of_registers(self) -> V {
        let mut union = self.0[0];
        for i in 1..N {
            union = union | self.0[i];
        }
        union
    }

    #[inline(always)]
    pub fn min_of_registers(self) -> V {
        let mut min = self.0[0];
        for i in 1..N {
            min = min.min(self.0[i]);
        }
        min
    }
}

impl<V: Lanes, const N: usize> Lanes for Bundle<V, N> {
    by_register! {
        fn without(self, other);
        fn min(self, other);
        fn equals(self, other);
        fn saturating_sub(self, other);
        fn without_unless_all(self, other);
        fn if_single(self);
        fn count_ones(self);
        fn if_at_most_three(self);
    }

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self([V::splat(value); N])
    }

    #[inline(always)]
    fn shift_left(self, bits: u16) -> Self {
        bundle!(self, |i| self.0[i].shift_left(bits))
    }

    #[inline(always)]
    fn is_all_zero(self) -> bool {
        self.union_of_registers().is_all_zero()
    }

    #[inline(always)]
    fn has_zero(self) -> bool {
        self.min_of_registers().has_zero()
    }

    #[inline(always)]
    fn lowest(self) -> Self {
        Self([self.min_of_registers().lowest(); N])
    }
}
