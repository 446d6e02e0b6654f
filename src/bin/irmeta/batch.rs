//! Working on many modules at once, with the results in a fixed order.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{channel, sync_channel};
use std::thread;

use irmeta::{Context, Module, Result};
use rayon::iter::{ParallelBridge, ParallelIterator};

use crate::inputs::{self, Input, Unread};
use crate::{files, terminal};

/// For each core, how many results can wait for an earlier one.
const AHEAD: usize = 8;

/// What came of a module, under its name.
type Outcome<T> = (PathBuf, Result<T>);

/// Reads each module that the arguments stand for into a context of its own, and has `work` done on
/// it. `take` gets the results and the errors in the order of the inputs. Each core holds one
/// module.
pub fn run<T: Send>(
    arguments: &[PathBuf],
    doing: &str,
    work: impl Fn(&mut Context, Module) -> Result<T> + Sync,
    mut take: impl FnMut(&Path, Result<T>),
) {
    let inputs = inputs::list(arguments);
    let outcomes = |input: &Input| -> Vec<Outcome<T>> {
        let modules = match input.modules() {
            Ok(modules) => modules,
            Err(error) => return vec![(input.name.clone(), Err(error))],
        };
        let is_alone = inputs.len() == 1 && modules.len() == 1;
        let outcome = |unread: Unread| {
            let (name, mut own) = (unread.name().to_owned(), Context::new());
            let context = if is_alone { files::new_context() } else { &mut own };
            let module = unread.read(context);
            if is_alone {
                terminal::progress(doing, &name);
            }
            (name, module.and_then(|module| work(context, module)))
        };
        modules.into_iter().map(outcome).collect()
    };
    let consume = |next: &mut dyn FnMut(&Input) -> Vec<Outcome<T>>| {
        let mut rest = inputs.iter().zip(1..).peekable();
        for (index, argument) in arguments.iter().enumerate() {
            let mut count = 0;
            while let Some((input, number)) = rest.next_if(|(input, _)| input.argument == index) {
                match inputs.len() {
                    1 => files::progress_on_input("reading", &input.name),
                    all => files::progress_on_input(
                        &format!("{doing} {number} of {all},"),
                        &input.name,
                    ),
                }
                for (name, outcome) in next(input) {
                    take(&name, outcome);
                    count += 1;
                }
            }
            if count == 0 {
                take(argument, Err(inputs::no_module(argument)));
            }
        }
    };
    in_order(&inputs, &outcomes, consume);
}

/// Lets `consume` ask for the result of each input in turn, while all cores work ahead.
fn in_order<R: Send>(
    inputs: &[Input],
    work: &(dyn Fn(&Input) -> R + Sync),
    consume: impl FnOnce(&mut dyn FnMut(&Input) -> R),
) {
    let pool = rayon::ThreadPoolBuilder::new().stack_size(8 << 20);
    let Some(pool) = (inputs.len() > 1).then(|| pool.build().ok()).flatten() else {
        return consume(&mut |input| work(input));
    };
    let (promise, promises) = sync_channel(AHEAD * pool.current_num_threads());
    let jobs = inputs.iter().map_while(move |input| {
        let (sender, receiver) = channel();
        promise.send(receiver).ok().and(Some((input, sender)))
    });
    thread::scope(|scope| {
        scope.spawn(|| {
            pool.install(|| {
                jobs.par_bridge().for_each(|(input, sender)| drop(sender.send(work(input))))
            })
        });
        consume(&mut move |_| {
            promises.recv().and_then(|result| result.recv()).expect("a worker has given up")
        });
    });
}
