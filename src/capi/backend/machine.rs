//! Target machines.
//!
//! One of LLVM's serves one thread at a time. So ours is a recipe, and makes as many as are needed
//! at once.

use std::ffi::{CString, c_char, c_uint};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::guard::guarded;
use super::library::{Library, Raw, library};
use super::targets::Target;
use crate::error::{Quoted, Result};

/// A call of a setter, to be made on one of LLVM's objects when there is one.
#[derive(Clone)]
pub(crate) enum Setting {
    Number(unsafe extern "C" fn(Raw, c_uint), c_uint),
    Text(unsafe extern "C" fn(Raw, *const c_char), CString),
}

impl Setting {
    /// # Safety
    /// LLVM's function of that name takes an object, and a number of 32 bits.
    pub(crate) unsafe fn number(name: &str, value: c_uint) -> Result<Setting> {
        // SAFETY: the caller vouches for the signature.
        Ok(Setting::Number(unsafe { library()?.later(name) }?, value))
    }

    /// # Safety
    /// LLVM's function of that name takes an object, and a string.
    pub(crate) unsafe fn text(name: &str, value: CString) -> Result<Setting> {
        // SAFETY: the caller vouches for the signature.
        Ok(Setting::Text(unsafe { library()?.later(name) }?, value))
    }

    /// # Safety
    /// The object is of the setter's type, and is not used once the setting has gone.
    pub(super) unsafe fn apply(&self, object: Raw) {
        // SAFETY: the caller vouches for the object.
        unsafe {
            match self {
                Setting::Number(set, value) => set(object, *value),
                Setting::Text(set, value) => set(object, value.as_ptr()),
            }
        }
    }
}

/// What a machine is made from, besides its target and its triple.
pub(crate) enum Recipe {
    /// The numbers are a level, a relocation mode and a code model, each in range.
    Plain { cpu: CString, features: CString, numbers: [c_uint; 3] },
    /// Settings of an `LLVMTargetMachineOptionsRef`.
    Options(Vec<Setting>),
}

pub(crate) struct Machine {
    pub(crate) target: Target,
    triple: CString,
    recipe: Recipe,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    settings: Vec<Setting>,
    idle: Vec<Instance>,
}

/// One of LLVM's machines.
struct Instance {
    library: &'static Library,
    raw: Raw,
    /// How many of the settings it has had.
    settled: usize,
}

impl Drop for Instance {
    fn drop(&mut self) {
        // SAFETY: the machine is ours, and nothing uses it any more.
        unsafe { (self.library.LLVMDisposeTargetMachine)(self.raw) };
    }
}

impl Machine {
    pub(crate) fn new(target: Target, triple: CString, recipe: Recipe) -> Result<Arc<Machine>> {
        target.check_triple(&triple)?;
        let machine = Arc::new(Machine { target, triple, recipe, state: Mutex::default() });
        guarded(move || machine.lend(|_| Ok(())).map(|()| machine))?
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The setter has to be one for a target machine.
    pub(crate) fn set(&self, setting: Setting) {
        self.state().settings.push(setting);
    }

    fn instance(&self) -> Result<Instance> {
        let (Target { library, raw: target, .. }, triple) = (self.target, self.triple.as_ptr());
        // SAFETY: the signatures are those of LLVM's header, the strings end in NUL, the numbers
        // are in range, and the settings are for the options, which nothing keeps.
        let raw = unsafe {
            match &self.recipe {
                &Recipe::Plain { ref cpu, ref features, numbers: [level, mode, model] } => {
                    (library.LLVMCreateTargetMachine)(
                        target,
                        triple,
                        cpu.as_ptr(),
                        features.as_ptr(),
                        level,
                        mode,
                        model,
                    )
                }
                Recipe::Options(settings) => {
                    let create: unsafe extern "C" fn(Raw, *const c_char, Raw) -> Raw =
                        library.later("LLVMCreateTargetMachineWithOptions")?;
                    let begin: unsafe extern "C" fn() -> Raw =
                        library.later("LLVMCreateTargetMachineOptions")?;
                    let end: unsafe extern "C" fn(Raw) =
                        library.later("LLVMDisposeTargetMachineOptions")?;
                    let options = begin();
                    settings.iter().for_each(|setting| setting.apply(options));
                    let raw = create(target, triple, options);
                    end(options);
                    raw
                }
            }
        };
        ensure!(
            raw != Raw::NULL,
            "the target {} cannot compile",
            Quoted(self.target.name().to_bytes())
        );
        Ok(Instance { library, raw, settled: 0 })
    }

    /// Gives `work` one of LLVM's machines to itself.
    pub(super) fn lend<T>(&self, work: impl FnOnce(Raw) -> Result<T>) -> Result<T> {
        let idle = self.state().idle.pop();
        let mut instance = idle.map_or_else(|| self.instance(), Ok)?;
        for setting in &self.state().settings[instance.settled..] {
            // SAFETY: the setting is for a machine, and lasts as long as this one.
            unsafe { setting.apply(instance.raw) };
            instance.settled += 1;
        }
        let result = work(instance.raw);
        self.state().idle.push(instance);
        result
    }

    /// Its triple, its CPU and its features.
    pub(crate) fn description(&self) -> Result<[Vec<u8>; 3]> {
        let it = self.target.library;
        let getters = [
            it.LLVMGetTargetMachineTriple,
            it.LLVMGetTargetMachineCPU,
            it.LLVMGetTargetMachineFeatureString,
        ];
        // SAFETY: each takes a machine, and returns a message to free.
        self.lend(|raw| Ok(getters.map(|get| unsafe { it.take(get(raw)) })))
    }

    pub(crate) fn data_layout(&self) -> Result<Vec<u8>> {
        let library = self.target.library;
        // SAFETY: the machine is live, and both the layout and its text are ours to free.
        self.lend(|raw| unsafe {
            let layout = (library.LLVMCreateTargetDataLayout)(raw);
            let text = library.take((library.LLVMCopyStringRepOfTargetData)(layout));
            (library.LLVMDisposeTargetData)(layout);
            Ok(text)
        })
    }
}
