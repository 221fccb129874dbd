//! Lists the masks that one word of a plane has a bit of, with no vector instructions.

/// Space for a word's places. More are written than there may be, which is quicker than asking.
pub type Room = [u32; 72];

/// Up to so many bits of a word are listed one by one.
const FEW: u32 = 3;

/// For each byte of a plane, the places of its masks.
static PLACES: [[u32; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut byte = 0;
    while byte < 256 {
        let (mut bits, mut count) = (byte as u8, 0);
        while bits != 0 {
            table[byte][count] = 4 * bits.trailing_zeros();
            (bits, count) = (bits & (bits - 1), count + 1);
        }
        byte += 1;
    }
    table
};

/// The bits of each byte. Not every processor has an instruction for that.
static COUNTS: [u8; 256] = {
    let (mut table, mut byte) = ([0; 256], 0);
    while byte < 256 {
        table[byte] = byte.count_ones() as u8;
        byte += 1;
    }
    table
};

/// Writes the places of the masks in `bits`, where the lowest bit stands for the mask at `first`,
/// and returns how many they are. `are_few` only affects its speed.
#[inline(always)]
pub fn list(bits: u64, first: u32, are_few: bool, room: &mut Room) -> usize {
    if are_few && bits.count_ones() <= FEW {
        list_by_bits(bits, first, room);
        bits.count_ones() as usize
    } else {
        list_by_bytes(bits, first, room)
    }
}

#[inline(always)]
fn list_by_bits(mut bits: u64, first: u32, room: &mut Room) {
    for place in &mut room[..FEW as usize] {
        *place = first + 4 * bits.trailing_zeros();
        bits &= bits.wrapping_sub(1);
    }
}

#[inline(always)]
fn list_by_bytes(bits: u64, first: u32, room: &mut Room) -> usize {
    let mut count = 0;
    for (index, byte) in bits.to_le_bytes().into_iter().enumerate() {
        let first = first + 32 * index as u32;
        let places = PLACES[usize::from(byte)].map(|place| first + place);
        room[count % 64..][..8].copy_from_slice(&places);
        count += usize::from(COUNTS[usize::from(byte)]);
    }
    count
}
