"""Reading cameras and video files, and decoding frames on demand."""
