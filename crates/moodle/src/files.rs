//! Files from Moodle, and to it.

use gridlab_judge::fingerprint;
use gridlab_messages::message;

use crate::Moodle;
use crate::client::TRIES;
use crate::failure::{self, Exception, Failure, Limits};
use crate::replies::File;

/// The most that one student's work, or one file of feedback, may come to.
pub(crate) const MAX_BYTES: u64 = 100 << 20;

impl Moodle {
    pub(crate) async fn download(&self, file: &File) -> Result<Vec<u8>, Failure> {
        let url = self.address.own_file(&file.fileurl);
        let url = url.ok_or_else(|| Failure::Refused(message!("moodle-file-elsewhere")))?;
        if file.filesize > MAX_BYTES {
            return Err(Failure::Refused(message!("moodle-too-much", megabytes = MAX_BYTES >> 20)));
        }
        // Moodle does not know the present size of a file that it only links to.
        let limits = Limits::for_file(if file.isexternalfile { MAX_BYTES } else { file.filesize });
        // In the body, the token stays out of the server's log and the browser's.
        let fields = [("token", self.token.secret().into())];
        let reply = self.line.post(&url, &fields, limits, TRIES).await;
        let body = limits.body(reply, &self.address)?;
        if body.len() as u64 == file.filesize {
            return Ok(body);
        }
        if serde_json::from_slice(&body).ok().as_ref().and_then(Exception::of).is_some() {
            self.result(&body).await?;
        }
        if file.isexternalfile {
            Ok(body)
        } else {
            Err(Failure::Refused(message!("moodle-file-cut")))
        }
    }

    /// Adds a file to the teacher's `draft` area, or to a new one for 0. Gives the area's id.
    pub(crate) async fn upload(
        &self,
        draft: u64,
        folder: &str,
        name: &str,
        contents: &[u8],
    ) -> Result<u64, Failure> {
        // No file can hold its own fingerprint.
        let boundary = format!("gridlab-{}", &fingerprint([contents])[..32]);
        let start = |name: &str| {
            format!("--{boundary}\r\nContent-Disposition: form-data; name={name}\r\n\r\n")
        };
        let mut head = String::new();
        for (field, value) in
            [("token", self.token.secret()), ("itemid", &draft.to_string()), ("filepath", folder)]
        {
            head += &format!("{}{value}\r\n", start(&format!("\"{field}\"")));
        }
        let name = name.replace(['"', '\\', '\r', '\n'], "_");
        head += &start(&format!("\"file\"; filename=\"{name}\""));
        let body =
            [head.as_bytes(), contents, format!("\r\n--{boundary}--\r\n").as_bytes()].concat();

        let limits = Limits::for_file(contents.len() as u64);
        let url = format!("{}/webservice/upload.php", self.address.site());
        let content_type = format!("multipart/form-data; boundary={boundary}");
        let reply = self.line.send(limits.on(&url, &content_type, body)).await;
        let uploaded = self.result(&limits.body(reply, &self.address)?).await?;
        uploaded[0]["itemid"].as_u64().ok_or_else(|| failure::not_understood(&self.address).into())
    }
}
