use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::Encoding::*;
use super::*;
use crate::error::Result;

static OWN: Block = Block {
    kind: 8,
    is_shared: false,
    abbreviations: &[
        (1, &[Fixed(3), Literal(7)]),
        (1, &[Chunks(4), Array, Char6]),
        (2, &[Array, Fixed(32)]),
        (9, &[Chunks(6), Blob]),
    ],
};
static SHARED: Block =
    Block { kind: 9, is_shared: true, abbreviations: &[(1, &[Fixed(1), Array, Chunks(3)])] };

/// The records of a stream, each after its code and before the bytes of its blob.
fn records(bytes: &[u8]) -> Result<Vec<Vec<u64>>> {
    let (mut reader, mut operands, mut all, mut depth) = (Reader::new(bytes), vec![], vec![], 0);
    loop {
        match reader.next(&mut operands)? {
            Entry::Record(code) => {
                let blob = Vec::from_iter(reader.blob().iter().map(|&byte| u64::from(byte)));
                all.push([&[code.into()], &operands[..], &blob].concat());
            }
            Entry::Block(_) => depth += 1,
            Entry::End if depth == 0 => return Ok(all),
            Entry::End => depth -= 1,
        }
    }
}

/// A stream from numbers and their widths.
fn packed(numbers: &[(u64, usize)]) -> Vec<u8> {
    let bits =
        numbers.iter().flat_map(|&(number, width)| (0..width).map(move |it| number >> it & 1));
    let byte = |bits: &[u64]| bits.iter().rev().fold(0, |byte, &bit| byte << 1 | bit as u8);
    let mut bytes = Vec::from_iter(Vec::from_iter(bits).chunks(8).map(byte));
    bytes.resize(bytes.len().next_multiple_of(4), 0);
    bytes
}

/// Block 8, whose entries have 3 bits, with these numbers and an end.
fn block_of(numbers: &[(u64, usize)]) -> Vec<u8> {
    let content = packed(&[numbers, &[(END, 3)]].concat());
    let words = content.len() as u64 / 4;
    [packed(&[(ENTER, 2), (8, 8), (3, 4)]), packed(&[(words, 32)]), content].concat()
}

/// 1000 is 31 × 32 + 8.
#[test]
fn a_record_without_an_abbreviation_is_in_chunks_of_six_bits() {
    let bytes = block_of(&[(UNABBREVIATED, 3), (5, 6), (2, 6), (31, 6), (32 | 8, 6), (31, 6)]);
    assert_eq!(records(&bytes).unwrap(), [[5, 31, 1000]]);
}

#[test]
fn a_malformed_stream_is_refused() {
    let (record, define, literal) = ((UNABBREVIATED, 3), (DEFINE, 3), (1 | 5 << 1, 9));
    let [fixed, chunks, array, blob] = [1, 2, 3, 5].map(|kind| (kind << 1, 4));
    let endless = (u64::MAX, 60);
    for (numbers, cause) in [
        (&[record, (1, 6), (32, 6), (32, 6), (32, 6), (31, 6)][..], "a count of 1015808"),
        (&[record, (1, 6), (1, 6), endless, endless], "more than 64 bits"),
        (&[(4, 3)], "abbreviation 4 is not defined"),
        (&[define, (0, 5)], "malformed"),
        (&[define, (2, 5), literal, array], "malformed"),
        (&[define, (3, 5), literal, array, array], "malformed"),
        (&[define, (3, 5), literal, blob, literal], "malformed"),
        (&[define, (1, 5), fixed, (16 | 1, 5), (2, 5)], "malformed"),
        (&[define, (1, 5), chunks, (1, 5)], "malformed"),
        (&[define, (2, 5), literal, blob, (4, 3), (31, 6)], "a count of 31"),
        (&[(ENTER, 3), (9, 8), (3, 21), (2, 32)], "past the end of the one that it is in"),
        (&[(ENTER, 3), (9, 8), (0, 21), (0, 32)], "entries of 0 bits"),
        (&[(END, 3), (0, 32)], "does not end where its start says"),
    ] {
        let error = records(&block_of(numbers)).unwrap_err();
        assert!(error.message().contains(cause), "{cause}: {error}");
    }
}

#[test]
fn the_sign_goes_to_the_lowest_bit() {
    for (number, operand) in [(0, 0), (3, 6), (-3, 7), (i64::MAX, u64::MAX - 1), (i64::MIN, 1)] {
        assert_eq!((from_signed(number), to_signed(operand)), (operand, number));
    }
}

fn operand() -> impl Strategy<Value = u64> {
    let of_any_size = (any::<u64>(), 0..64).prop_map(|(bits, shift)| bits >> shift);
    prop_oneof![0..8u64, 97..123u64, of_any_size]
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn records_come_back_whichever_abbreviation_they_fit(
        given in prop::collection::vec((1..4u32, prop::collection::vec(operand(), 0..4)), 0..20),
        blob in prop::collection::vec(any::<u8>(), 0..9),
    ) {
        let (mut writer, mut expected) = (Writer::new(&[]), Vec::new());
        writer.share(&[&SHARED]);
        for block in [&OWN, &SHARED] {
            writer.enter(block);
            for (code, operands) in &given {
                writer.record(*code, operands);
                expected.push([&[u64::from(*code)], &operands[..]].concat());
            }
        }
        writer.leave();
        writer.record_with_blob(9, &[40], &[&blob]);
        writer.leave();
        expected.push([9, 40].into_iter().chain(blob).map(u64::from).collect());
        prop_assert_eq!(records(&writer.finish()).unwrap(), expected);
    }
}
