//! Lists the folders of `languages/`, names their edition, and joins the English files, which are built
//! into each program.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn sorted(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths =
        fs::read_dir(folder)?.map(|it| Ok(it?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=../../languages");
    let output = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    let (mut languages, mut edition) = (Vec::new(), DefaultHasher::new());
    for folder in sorted(Path::new("../../languages"))?.into_iter().filter(|it| it.is_dir()) {
        let files =
            sorted(&folder)?.into_iter().filter(|it| it.extension() == Some("ftl".as_ref()));
        let source = files.map(fs::read_to_string).collect::<io::Result<Vec<_>>>()?.join("\n");
        source.hash(&mut edition);
        let tag = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let name = source.lines().find_map(|line| line.strip_prefix("language-name = "));
        languages.push((tag.clone(), name.unwrap_or(&tag).to_owned()));
        if tag == "en" {
            let messages: Vec<_> = source.lines().filter(|it| !it.starts_with('#')).collect();
            fs::write(output.join("english.ftl"), messages.join("\n"))?;
        }
    }
    println!("cargo::rustc-env=GRIDPLAY_EDITION={:016x}", edition.finish());
    fs::write(output.join("languages.rs"), format!("&{languages:?}"))
}
