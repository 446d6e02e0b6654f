//! The opcodes of LLVM 22's instructions.

macro_rules! opcodes {
    ($($opcode:ident = $number:literal, $word:literal;)*) => {
        /// What an instruction does. The numbers are those of LLVM-C's `LLVMOpcode`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(u8)]
        pub(crate) enum Opcode {
            /// An instruction that LLVM 22 does not have.
            Unknown = 0,
            $($opcode = $number,)*
        }

        impl Opcode {
            /// The opcode of an instruction that starts with `word`.
            #[inline]
            pub(crate) fn of_word(word: &[u8]) -> Opcode {
                match word {
                    $($word => Opcode::$opcode,)*
                    b"tail" | b"musttail" | b"notail" => Opcode::Call,
                    _ => Opcode::Unknown,
                }
            }

            pub(crate) fn from_number(number: u32) -> Option<Opcode> {
                match number {
                    $($number => Some(Opcode::$opcode),)*
                    _ => None,
                }
            }

            /// The opcode's word in text. Empty for an unknown one.
            pub(crate) fn word(self) -> &'static [u8] {
                match self {
                    Opcode::Unknown => b"",
                    $(Opcode::$opcode => $word,)*
                }
            }
        }
    };
}

opcodes! {
    Ret = 1, b"ret";
    Br = 2, b"br";
    Switch = 3, b"switch";
    IndirectBr = 4, b"indirectbr";
    Invoke = 5, b"invoke";
    Unreachable = 7, b"unreachable";
    Add = 8, b"add";
    FAdd = 9, b"fadd";
    Sub = 10, b"sub";
    FSub = 11, b"fsub";
    Mul = 12, b"mul";
    FMul = 13, b"fmul";
    UDiv = 14, b"udiv";
    SDiv = 15, b"sdiv";
    FDiv = 16, b"fdiv";
    URem = 17, b"urem";
    SRem = 18, b"srem";
    FRem = 19, b"frem";
    Shl = 20, b"shl";
    LShr = 21, b"lshr";
    AShr = 22, b"ashr";
    And = 23, b"and";
    Or = 24, b"or";
    Xor = 25, b"xor";
    Alloca = 26, b"alloca";
    Load = 27, b"load";
    Store = 28, b"store";
    GetElementPtr = 29, b"getelementptr";
    Trunc = 30, b"trunc";
    ZExt = 31, b"zext";
    SExt = 32, b"sext";
    FPToUI = 33, b"fptoui";
    FPToSI = 34, b"fptosi";
    UIToFP = 35, b"uitofp";
    SIToFP = 36, b"sitofp";
    FPTrunc = 37, b"fptrunc";
    FPExt = 38, b"fpext";
    PtrToInt = 39, b"ptrtoint";
    IntToPtr = 40, b"inttoptr";
    BitCast = 41, b"bitcast";
    ICmp = 42, b"icmp";
    FCmp = 43, b"fcmp";
    Phi = 44, b"phi";
    Call = 45, b"call";
    Select = 46, b"select";
    VAArg = 49, b"va_arg";
    ExtractElement = 50, b"extractelement";
    InsertElement = 51, b"insertelement";
    ShuffleVector = 52, b"shufflevector";
    ExtractValue = 53, b"extractvalue";
    InsertValue = 54, b"insertvalue";
    Fence = 55, b"fence";
    CmpXchg = 56, b"cmpxchg";
    AtomicRMW = 57, b"atomicrmw";
    Resume = 58, b"resume";
    LandingPad = 59, b"landingpad";
    AddrSpaceCast = 60, b"addrspacecast";
    CleanupRet = 61, b"cleanupret";
    CatchRet = 62, b"catchret";
    CatchPad = 63, b"catchpad";
    CleanupPad = 64, b"cleanuppad";
    CatchSwitch = 65, b"catchswitch";
    FNeg = 66, b"fneg";
    CallBr = 67, b"callbr";
    Freeze = 68, b"freeze";
    PtrToAddr = 69, b"ptrtoaddr";
}

impl Opcode {
    /// Whether the instruction ends a block.
    #[inline]
    pub(crate) fn is_terminator(self) -> bool {
        use Opcode::*;
        matches!(self, Ret | Br | Switch | IndirectBr | Invoke | CallBr | Unreachable | Resume)
            || matches!(self, CleanupRet | CatchRet | CatchSwitch)
    }

    /// Whether the instruction has a callee.
    #[inline]
    pub(crate) fn is_call(self) -> bool {
        matches!(self, Opcode::Call | Opcode::Invoke | Opcode::CallBr)
    }
}
